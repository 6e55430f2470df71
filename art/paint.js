// Paints the board's veneers and pieces: `node art/paint.js`. The pictures are committed, so that building
// needs no Node and a phone has nothing to compute.
import { writeFile } from "node:fs/promises";
import { launchBrowser } from "../browser-tests/support/browser.js";
import { paintPiece } from "./piece.js";
import { paintVeneer } from "./wood.js";

const FOLDER = new URL("../web/board/art/", import.meta.url);
const VENEER_WIDTH = 768;
const PIECE_WIDTH = 320;

/** @type {[string, import("./wood.js").Timber, "across" | "down"][]} */
const VENEERS = [
  ["maple", { pale: [244, 216, 166], deep: [204, 158, 98] }, "down"],
  ["walnut", { pale: [166, 108, 62], deep: [92, 50, 26] }, "across"],
  ["green", { pale: [92, 132, 92], deep: [40, 78, 54] }, "across"],
  ["mahogany", { pale: [104, 52, 30], deep: [40, 17, 10] }, "across"],
];

/** @type {Record<string, import("./piece.js").Finish>} */
const FINISHES = {
  boxwood: {
    pale: [255, 246, 222],
    deep: [232, 202, 150],
    shade: [112, 70, 30],
    gloss: 0.7,
    inlay: [150, 84, 10],
  },
  ebony: {
    pale: [62, 48, 44],
    deep: [16, 12, 12],
    shade: [5, 3, 3],
    gloss: 0.55,
    inlay: [232, 176, 62],
  },
  red: {
    pale: [204, 50, 38],
    deep: [132, 22, 20],
    shade: [44, 5, 5],
    gloss: 0.6,
    inlay: [250, 204, 96],
  },
};

// Node has no WebP encoder, and the browser is already here for the tests.
const browser = await launchBrowser();
const page = await browser.newPage();

/** @type {(name: string, pixels: Uint8ClampedArray, width: number) => Promise<void>} */
const save = async (name, pixels, width) => {
  const address = await page.evaluate(
    ({ base64, side }) => {
      const bytes = Uint8ClampedArray.from(atob(base64), (letter) => letter.charCodeAt(0));
      const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
      canvas.getContext("2d")?.putImageData(new ImageData(bytes, side), 0, 0);
      return canvas.toDataURL("image/webp", 0.92);
    },
    { base64: Buffer.from(pixels).toString("base64"), side: width },
  );
  await writeFile(
    new URL(`${name}.webp`, FOLDER),
    address.slice(address.indexOf(",") + 1),
    "base64",
  );
};

try {
  for (const [name, timber, direction] of VENEERS) {
    await save(name, paintVeneer(timber, VENEER_WIDTH, direction), VENEER_WIDTH);
  }
  for (const [name, finish] of Object.entries(FINISHES)) {
    await save(`${name}-man`, paintPiece(finish, "man", PIECE_WIDTH), PIECE_WIDTH);
    await save(`${name}-king`, paintPiece(finish, "king", PIECE_WIDTH), PIECE_WIDTH);
  }
} finally {
  await browser.close();
}
