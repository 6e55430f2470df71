// Paints the board's veneers and pieces: `node art/paint.js`, or `node art/paint.js maple ebony` for
// some. The pictures are committed, so that building needs no Node and a phone has nothing to compute.
import { writeFile } from "node:fs/promises";
import { launchBrowser } from "../browser-tests/support/browser.js";
import { paintPiece } from "./piece.js";
import { paintMarble, paintVeneer } from "./wood.js";

const FOLDER = new URL("../web/board/art/", import.meta.url);
const VENEER_WIDTH = 768;
const PIECE_WIDTH = 320;

/** @type {[string, import("./wood.js").Timber, "across" | "down"][]} */
const VENEERS = [
  ["maple", { pale: [244, 216, 166], deep: [204, 158, 98] }, "down"],
  ["walnut", { pale: [166, 108, 62], deep: [92, 50, 26] }, "across"],
  ["green", { pale: [92, 132, 92], deep: [40, 78, 54] }, "across"],
  ["mahogany", { pale: [104, 52, 30], deep: [40, 17, 10] }, "across"],
  ["birch", { pale: [250, 242, 220], deep: [220, 202, 166] }, "down"],
  ["cherry", { pale: [184, 96, 70], deep: [112, 42, 32] }, "across"],
  ["blue", { pale: [84, 140, 170], deep: [32, 78, 112] }, "across"],
  ["bog-oak", { pale: [62, 54, 50], deep: [16, 13, 13] }, "across"],
];

/** The stone is `pale`, and its veins `deep`. @type {[string, import("./wood.js").Timber][]} */
const MARBLES = [
  ["white-marble", { pale: [246, 244, 238], deep: [158, 156, 156] }],
  ["grey-marble", { pale: [84, 98, 108], deep: [176, 186, 190] }],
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
  porcelain: {
    pale: [255, 255, 255],
    deep: [244, 247, 252],
    shade: [92, 106, 136],
    gloss: 1,
    inlay: [18, 52, 150],
    band: [30, 70, 170],
  },
  cobalt: {
    pale: [26, 52, 140],
    deep: [18, 38, 112],
    shade: [3, 6, 30],
    gloss: 0.9,
    inlay: [246, 200, 90],
    band: [232, 190, 96],
  },
  gold: {
    pale: [255, 226, 120],
    deep: [244, 196, 72],
    shade: [104, 56, 4],
    gloss: 1.15,
    inlay: [128, 24, 20],
  },
  iron: {
    pale: [64, 72, 84],
    deep: [44, 50, 60],
    shade: [5, 7, 10],
    gloss: 0.95,
    inlay: [236, 240, 246],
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
      return canvas.toDataURL("image/webp", 0.86);
    },
    { base64: Buffer.from(pixels).toString("base64"), side: width },
  );
  await writeFile(
    new URL(`${name}.webp`, FOLDER),
    address.slice(address.indexOf(",") + 1),
    "base64",
  );
};

const asked = process.argv.slice(2);
/** @type {(picture: [string, ...unknown[]]) => boolean} */
const isAsked = ([name]) => asked.length === 0 || asked.includes(name);

try {
  for (const [name, stone] of MARBLES.filter(isAsked)) {
    await save(name, paintMarble(stone, VENEER_WIDTH), VENEER_WIDTH);
  }
  for (const [name, timber, direction] of VENEERS.filter(isAsked)) {
    await save(name, paintVeneer(timber, VENEER_WIDTH, direction), VENEER_WIDTH);
  }
  for (const [name, finish] of Object.entries(FINISHES).filter(isAsked)) {
    await save(`${name}-man`, paintPiece(finish, "man", PIECE_WIDTH), PIECE_WIDTH);
    await save(`${name}-king`, paintPiece(finish, "king", PIECE_WIDTH), PIECE_WIDTH);
  }
} finally {
  await browser.close();
}
