// Boards, pieces and coordinates, and what the board names and makes felt.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import { BOARDS, PIECE_SETS } from "../web/board/looks.js";
import { holds, move, openGame, ready, square, tap } from "./support/play.js";
import { PHONE, go, press, useSite } from "./support/site.js";

const site = useSite();

const styleOf = (locator, property, pseudo) =>
  locator.evaluate(
    (element, [name, part]) => getComputedStyle(element, part)[name],
    [property, pseudo],
  );

const choose = (page, key, value) =>
  page.evaluate(
    async (choice) => (await import("/core/preferences.js")).setPreference(...choice),
    [key, value],
  );

/** As WCAG defines it, between the mean colours of an empty light square and an empty dark one. */
async function contrastOfSquares(page) {
  const picture = (await page.locator(".board-grid").screenshot()).toString("base64");
  return page.evaluate(async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const side = image.width / 8;
    const linear = (value) => (value < 11 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const sums = [0, 0];
    for (let index = 24; index < 40; index++) {
      const [column, row] = [index % 8, Math.floor(index / 8)];
      const { data } = canvas.getImageData((column + 0.2) * side, (row + 0.2) * side, 20, 20);
      const weights = [0.2126, 0.7152, 0.0722, 0];
      sums[(column + row) % 2] += data.reduce(
        (sum, value, at) => sum + weights[at % 4] * linear(value),
        0,
      );
    }
    const [dark, light] = sums.map((sum) => sum / 8 / 400 + 0.05).sort((a, b) => a - b);
    return light / dark;
  }, picture);
}

test("every board tells its squares apart, on whichever of them the game is played", async (t) => {
  const page = await site.visit(t, "/profiles", { viewport: PHONE });
  for (const variant of ["deluxe", "spanish"]) {
    await openGame(page, { variant });
    await ready(page);
    for (const board of BOARDS) {
      await choose(page, "boardLook", board);
      await page.locator(".board-cell").evaluateAll((cells) => {
        const urls = cells.flatMap(
          (cell) => /"(.*)"/.exec(getComputedStyle(cell).backgroundImage)?.[1] ?? [],
        );
        return Promise.all(
          [...new Set(urls)].map((src) => Object.assign(new Image(), { src }).decode()),
        );
      });
      const contrast = await contrastOfSquares(page);
      t.diagnostic(`${variant} ${board} ${contrast.toFixed(1)}`);
      assert.ok(contrast >= (board === "contrast" ? 5 : 3.3), `${variant} ${board}: ${contrast}`);
    }
  }
});

test("a board and pieces are chosen in the midst of a game, and remembered", async (t) => {
  const page = await site.visit(t, "/profiles", { viewport: PHONE });
  await openGame(page);
  await press(page, "Menú");
  await press(page, "Tablero y fichas");
  await page.getByLabel("Mármol").check();
  const pictures = new Set();
  for (const choice of await page.getByRole("group", { name: "Fichas" }).getByRole("radio").all()) {
    await choice.check();
    pictures.add(
      await styleOf(page.locator(".board .black-man").first(), "backgroundImage", "::before"),
    );
  }
  assert.equal(pictures.size, PIECE_SETS.length);
  await page.getByLabel("Coordenadas en el marco").uncheck();
  await page.reload();
  assert.match(await styleOf(square(page, "15"), "backgroundImage"), /marble/);
  assert.equal(await styleOf(page.locator(".board-coordinates"), "display"), "none");
});

test("the frame and the marked squares give the names that the text uses", async (t) => {
  const page = await site.visit(t, "/profiles");
  const labels = (edge) =>
    page.locator(`.board-coordinates > .${edge}`).evaluateAll((spans) => {
      const place = (span) => span.offsetLeft + span.offsetTop;
      return spans
        .sort((a, b) => place(a) - place(b))
        .map((span) => span.dataset.label)
        .join(" ");
    });
  await openGame(page, { variant: "russian" });
  await ready(page);
  assert.deepEqual(
    [await labels("bottom"), await labels("left")],
    ["a b c d e f g h", "8 7 6 5 4 3 2 1"],
  );
  await openGame(page, { variant: "international" });
  await move(page, "32-28");
  await page.locator('.last-move[data-square="28"]').waitFor();
  assert.deepEqual(
    [await labels("bottom"), await labels("left")],
    ["46 47 48 49 50", "6 16 26 36"],
  );
  const names = ["32", "28", "27"].map((name) => styleOf(square(page, name), "display", "::after"));
  assert.deepEqual(await Promise.all(names), ["block", "block", "none"]);
});

test("a capture is played by its final square, and is felt unless vibration is off", async (t) => {
  const page = await site.visit(t, "/profiles", { viewport: PHONE, hasTouch: true });
  await page.evaluate(() => (navigator.vibrate = () => (window.felt = true)));
  for (const isWanted of [true, false]) {
    await go(page, "/profiles");
    await choose(page, "vibration", isWanted);
    await page.evaluate(() => (window.felt = false));
    await openGame(page, { fen: "W:W1:B5,14,32" });
    await tap(page, "1", "19");
    await holds(page, "14", null);
    await holds(page, "19", "white-man");
    assert.equal(await page.evaluate(() => window.felt), isWanted);
  }
});

test("every property that Safari or an older Chrome knows only by its prefix has it", async () => {
  const web = new URL("../web/", import.meta.url);
  const sheets = (await readdir(web, { recursive: true })).filter((name) => name.endsWith(".css"));
  assert.ok(sheets.length > 0);
  for (const sheet of sheets) {
    const text = await readFile(new URL(sheet, web), "utf8");
    for (const property of [
      "user-select",
      "print-color-adjust",
      "text-size-adjust",
      "backdrop-filter",
    ]) {
      const count = (prefix) => text.split(` ${prefix}${property}:`).length;
      assert.equal(count("-webkit-"), count(""), `${property} in ${sheet}`);
    }
  }
});

test("on a touch screen, what lies where the finger was does not look pressed", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE, hasTouch: true, isMobile: true });
  await page.getByRole("button", { name: "Menú" }).tap();
  const entry = page.locator("dialog[open]").getByRole("link", { name: "Rivales" });
  const paint = () => entry.evaluate((it) => getComputedStyle(it).backgroundColor);
  const before = await paint();
  // A phone's browser leaves its last touch hovering.
  await entry.hover();
  assert.equal(await paint(), before);
});
