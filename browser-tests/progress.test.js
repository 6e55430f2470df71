// Rivals, victory, the profile's page, and what the first screen offers next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { move, openGame, ready, serverView, tap } from "./support/play.js";
import { nearlyBeatLevelOne } from "./support/rival.js";
import { PHONE, assertFitsWidth, call, go, press, see, useSite } from "./support/site.js";

const site = useSite();

const starsOf = (scope) => scope.locator(".stars").getAttribute("aria-label");

async function startedGame(page) {
  await page.locator(".table .board").waitFor();
  return serverView(page);
}

test("a win brings stars, medals and the next rival, to its own profile alone", async (t) => {
  const page = await site.visit(t, "/profiles", { viewport: PHONE });
  const { id, lastMove } = await nearlyBeatLevelOne(page);
  await go(page, `/game/${id}`);
  await tap(page, ...lastMove.split(/[-x]/));
  const victory = page.getByRole("dialog", { name: "¡Has ganado!" });
  assert.equal(await starsOf(victory), "3 estrellas de 3");
  await see(victory, "¡Qué bien juegas!");
  await see(victory, "Primera victoria");
  await see(victory, /Tu puntuación: \d+/);

  await press(page, "Ver el tablero");
  const toolbar = await page.locator(".toolbar").boundingBox();
  assert.ok(toolbar.y + toolbar.height <= PHONE.height + 1, "the ending hides the toolbar");
  await press(page, "Deshacer");
  await tap(page, ...lastMove.split(/[-x]/));
  await press(page, "Ahora, Lola");
  await see(page, "¿Aquí se juega saltando?");
  assert.equal((await startedGame(page)).players.black.level, 2);

  await go(page, "/rivals");
  await see(page, "Lola, la coneja");
  assert.equal(await starsOf(page.locator(".rung").first()), "3 estrellas de 3");
  await assertFitsWidth(page);
  await go(page, "/progress");
  await page.getByRole("img", { name: /^Gráfica: \d+ en una partida/ }).waitFor();
  await see(page.locator(".medal-case > .won"), "Primera victoria");
  await assertFitsWidth(page);

  await page.evaluate(async () => (await import("/learning/profile.js")).addProfile("Ana"));
  await go(page, "/progress");
  await see(page, "aquí empezará tu gráfica");
  assert.equal(await page.locator(".medal-case > .won").count(), 0);
});

test("at my level, a loss brings a gentler rival", async (t) => {
  const page = await site.visit(t, "/rivals");
  await press(page, "A mi nivel: Canelo");
  const { id, players } = await startedGame(page);
  assert.equal(players.black.level, 3);
  await move(page, "10-14");
  await ready(page);
  await press(page, "Rendirse");
  await page.locator("dialog .danger").click();
  await press(page, "Otra a mi nivel");
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  assert.equal((await startedGame(page)).players.black.level, 2);
  await go(page, "/?new");
  await see(page, "A mi nivel · Lola");
});

test("every rival has a portrait and all its lines, and none is locked", async (t) => {
  const page = await site.visit(t, "/rivals", { locale: "en" });
  const lines = await page.evaluate(async () => {
    const { portrait, rivalWords } = await import("/progress/rivals.js");
    const topics = ["name", "title", "about", "hello", "hello-again", "won", "lost", "drew"];
    const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    await Promise.all(levels.map((level) => portrait(level).decode()));
    return levels.flatMap((level) => topics.map((topic) => rivalWords(level, topic)));
  });
  assert.equal(new Set(lines).size, 80);
  await page.getByRole("button", { name: /^Aurelio/ }).press("Enter");
  assert.equal((await startedGame(page)).players.black.level, 10);
});

test("Jugar keeps the clock of the last game, and says so", async (t) => {
  const page = await site.visit(t);
  await press(page, "Cambiar");
  await page.getByLabel("Con reloj").check();
  await press(page, "Empezar");
  const first = await startedGame(page);
  await go(page, "/");
  await see(page, "Nivel 3 · Canelo · Blancas · 10 min + 5 s");
  await page.locator(".home-main .primary").click();
  const second = await startedGame(page);
  assert.notEqual(second.id, first.id);
  assert.deepEqual(second.clock.control, first.clock.control);
});

test("a half-played game stays on the first screen, whatever is started after it", async (t) => {
  const page = await site.visit(t, "/profiles");
  const { id } = await openGame(page);
  await move(page, "10-14");
  await call(page, "POST", "/api/games", {});
  await openGame(page, { white: { level: 1 } });
  await ready(page);
  await go(page, "/");
  const resume = page.getByRole("link", { name: "Seguir la partida" });
  assert.match(await resume.getAttribute("href"), new RegExp(id));

  const { id: over, seats } = await call(page, "POST", "/api/games", { fen: "W:W1:B5" });
  await call(page, "POST", `/api/games/${over}/actions`, { seq: 0, action: "1x10" }, seats.white);
  await go(page, "/");
  const tile = page.getByRole("link", { name: /^Partida a medias/ });
  assert.match(await tile.getAttribute("href"), new RegExp(id));
  await page.getByRole("link", { name: /Problema del día/ }).waitFor();
  await page.getByRole("button", { name: "Próximo rival Pío" }).click();
  assert.equal((await startedGame(page)).players.black.level, 1);
});

test("a reviewed game gives its accuracy, and its mistake leads to practice", async (t) => {
  const page = await site.visit(t, "/profiles", { viewport: PHONE });
  await openGame(page, { fen: "B:W6,8,9,14,19:B12,15,17,20,29,32", white: { level: 1 } });
  await move(page, "32-28");
  await ready(page);
  await press(page, "Rendirse");
  await page.locator("dialog .danger").click();
  await page.getByRole("dialog", { name: "Gana Pío" }).waitFor();
  await press(page, "Revisar la partida");
  await see(page, "se podía mejorar");
  const { games } = await call(page, "GET", "/api/practice");

  await go(page, "/");
  await see(page, "1 jugada para repasar");
  await go(page, "/progress");
  await page.getByRole("img", { name: `Gráfica: ${games[0].accuracy} en una partida` }).waitFor();
  await press(page, "Practicarlo");
  await see(page, "En la partida se jugó 32-28.");
});

test("a game that waits for a message leaves the main button free", async (t) => {
  const page = await site.visit(t, "/profiles");
  await call(page, "POST", "/api/letters/games", { side: "black" });
  await go(page, "/");
  await page.getByRole("link", { name: /^Esperando/ }).waitFor();
  assert.equal(await page.locator(".home-main .primary").textContent(), "Jugar");
});
