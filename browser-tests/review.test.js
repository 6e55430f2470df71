import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, tap } from "./support/play.js";
import { PHONE, assertFitsWidth, call, go, press, see, useSite } from "./support/site.js";

const site = useSite();

/** Black walks into a shot, and resigns. */
async function lostGame(page) {
  const fen = "B:W6,8,9,14,19:B12,15,17,20,29,32";
  const { id, seats } = await call(page, "POST", "/api/games", { fen });
  for (const [seq, action] of ["32-28", "6-11", "15x6", "8x31", "resign"].entries()) {
    const token = seq % 2 ? seats.white : seats.black;
    await call(page, "POST", `/api/games/${id}/actions`, { seq, action }, token);
  }
  return id;
}

test("one click after a game explains its blunder, and plays the shot out", async (t) => {
  const page = await site.visit(t, "/analyses");
  await go(page, `/game/${await lostGame(page)}`);
  await press(page, "Revisar la partida");
  await see(page, "Una jugada se podía mejorar");
  await see(page.getByRole("region", { name: "Blancas" }), "100 %");
  assert.equal(await page.locator('.review-graph [data-verdict="blunder"]').count(), 1);

  await page.keyboard.press("ArrowRight");
  await see(page, "32-28 · Error grave");
  await see(page, /Permite un golpe: entregan .+ y comen /);
  await press(page, "Ver por qué");
  await holds(page, "8", null);
  await press(page, "Volver a la partida");
  await holds(page, "8", "white-man");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await see(page, "15x6 · Obligada");

  await press(page, "Analizar");
  await page.locator(".tree [aria-current]", { hasText: "15x6" }).waitFor();
});

test("the mistake comes back as an exercise, on a phone and in English", async (t) => {
  const page = await site.visit(t, "/analyses", { viewport: PHONE, locale: "en" });
  await go(page, `/review?game=${await lostGame(page)}`);
  await assertFitsWidth(page);
  await press(page, "Show them");
  const better = (await page.locator(".prompt").innerText()).match(/(\d+)-(\d+) was better/);
  await press(page, "Practise");
  await see(page, "Find a better move for Black");

  await tap(page, "32", "28");
  await see(page, "Allows a shot");
  await press(page, "Try another");
  await holds(page, "32", "black-man");
  await press(page, "Hint");
  await page.locator(`.board [data-square="${better[1]}"].lit`).waitFor();
  await tap(page, better[1], better[2]);
  await see(page, "Much better");
  await assertFitsWidth(page);
  await press(page, "Continue");
  await see(page, "You put right 1 of 1.");
});

test("a short phone shows a verdict, its buttons and the tools at once", async (t) => {
  const page = await site.visit(t, "/analyses", { viewport: PHONE });
  await go(page, `/review?game=${await lostGame(page)}`);
  await press(page, "Siguiente error");
  await see(page, "Ver por qué");
  const bottom = await page
    .locator(".toolbar")
    .evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
  assert.ok(bottom <= PHONE.height, `the tools end at ${bottom}px`);
});
