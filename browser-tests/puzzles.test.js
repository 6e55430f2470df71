import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, ready, square, tap } from "./support/play.js";
import { PHONE, assertFitsWidth, call, go, press, see, useSite } from "./support/site.js";

const site = useSite();

const figure = (page, name) => page.locator(`.solver > div:has(> dt:text-is("${name}")) > dd`);

async function shownPuzzle(page) {
  await ready(page);
  return (await call(page, "GET", `/api${new URL(page.url()).pathname}`)).puzzle;
}

/** Presses each square's key, and stops where the board finishes a move by itself. */
async function solveByKeyboard(page, { solution }) {
  for (const { path } of solution.history.filter((_, index) => index % 2 === 0)) {
    await ready(page);
    for (const name of path) {
      if ((await page.locator(".board").getAttribute("data-input")) === "none") break;
      await square(page, name).focus();
      await page.keyboard.press("Enter");
    }
    await holds(page, path[0], null);
  }
}

test("solving raises the rating and the streak, and a slip ends the streak", async (t) => {
  const page = await site.visit(t, "/puzzles");
  await press(page, "Resolver");
  const first = await shownPuzzle(page);
  await see(page, /Dificultad estimada/);
  await solveByKeyboard(page, first);
  await see(page, "¡Resuelto!");
  await see(figure(page, "Racha"), "1");
  await see(figure(page, "Puntuación"), /\+\d+/);

  await page.keyboard.press("Enter");
  await see(page, "Gana fichas");
  const second = await shownPuzzle(page);
  assert.ok(second.rating > first.rating);
  const { legal } = await call(page, "POST", "/api/position", { fen: second.solution.start_fen });
  const wrong = legal.find(({ notation }) => notation !== second.solution.actions[0]);
  await tap(page, ...wrong.path);
  await see(page, "Esa no gana");
  await see(figure(page, "Racha"), "0");
  await press(page, "Solución");
  await see(page, second.solution.actions.join("  "));

  await go(page, "/puzzles");
  assert.equal(await figure(page, "Mejor racha").innerText(), "1");
});

test("the puzzle of the day gives hints in stages, on a phone and in English", async (t) => {
  const page = await site.visit(t, "/puzzles", { viewport: PHONE, locale: "en" });
  await page.getByLabel("Variant").selectOption("international");
  await page.locator('.daily [data-square="50"]').waitFor({ state: "attached" });
  await assertFitsWidth(page);
  await page.getByRole("link", { name: "Puzzle of the day" }).click();
  const puzzle = await shownPuzzle(page);
  await assertFitsWidth(page);

  await press(page, "Hint");
  await see(page, "With another hint");
  assert.equal(await page.locator(".board .lit").count(), 0);
  await press(page, "Hint");
  await page.locator(`.board .lit[data-square="${puzzle.solution.history[0].path[0]}"]`).waitFor();
  assert.equal(await page.locator(".board .arrow").count(), 0);
  await press(page, "Hint");
  await page.locator(".board .arrow").waitFor();
  await solveByKeyboard(page, puzzle);
  await see(page, "Solved, though not unaided");
  await go(page, "/puzzles");
  await see(page.locator(".daily"), "Done");
});

test("a sheet prints six to a page, with the solutions apart", async (t) => {
  const page = await site.visit(t, "/puzzles/sheet");
  await page.getByRole("combobox", { name: "Problemas" }).selectOption("12");
  await page.getByLabel("Título").fill("<i>Club</i>");
  await page.locator(".sheet img").nth(11).waitFor();
  const pages = page.locator(".sheet-page");
  assert.deepEqual(await pages.locator("h2").allInnerTexts(), Array(3).fill("<i>Club</i>"));
  assert.equal(await pages.last().locator("li").count(), 12);
  const solutions = await pages.last().locator("ol").innerText();
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 3, format);
  }

  await page.reload();
  assert.equal(await pages.last().locator("ol").innerText(), solutions);
  assert.equal(await pages.first().locator("h2").innerText(), "<i>Club</i>");
});

test("looking at the daily puzzle's solution is not doing it", async (t) => {
  const page = await site.visit(t, "/puzzles");
  await page.locator(".daily").click();
  await ready(page);
  await press(page, "Solución");
  await go(page, "/puzzles");
  await see(page.locator(".daily"), "Aún sin resolver");
});

test("a giveaway puzzle states its own goal, and can be solved", async (t) => {
  const page = await site.visit(t, "/puzzles/next?variant=giveaway", { viewport: PHONE });
  const puzzle = await shownPuzzle(page);
  await see(page, "Quédate sin fichas o sin jugadas.");
  await solveByKeyboard(page, puzzle);
  await see(page, "¡Resuelto!");
});
