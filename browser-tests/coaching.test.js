// Hints, warnings, the endgame course, strategy and the practice of one's own mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, openGame, ready, serverView, square, tap } from "./support/play.js";
import {
  PHONE,
  assertFitsWidth,
  call,
  dismissDialog,
  go,
  press,
  see,
  useSite,
} from "./support/site.js";

const site = useSite();

const COMPUTER = { level: 1 };
const arrows = (page) => page.locator(".board .arrow");

test("a hint gives its reason, then the piece, then the move", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await openGame(page, { fen: "W:W1,4,6,8,9,14:B19,23,28,29,30,31" });
  await press(page, "Pista");
  await see(page, "Amenazan comerte dos fichas.");
  assert.equal(await page.locator(".board .lit").count(), 0);
  await press(page, "Pista");
  await see(page, "Es la pieza marcada");
  await press(page, "Pista");
  await see(page, "sigue la flecha");
  const [, from] = (await page.locator(".prompt").innerText()).match(/flecha \((\d+)/);
  await square(page, from).and(page.locator(".lit")).waitFor();
  await assertFitsWidth(page);
});

test("the warning holds a blunder back, and lets it be played all the same", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await openGame(page, { fen: "W:W4,9,10:B19,31,32", black: COMPUTER });
  await press(page, "Más");
  await page.getByLabel("Avisarme antes de un error grave").check();
  await dismissDialog(page);
  await tap(page, "10", "14");
  await see(page, "Te comerían una ficha a cambio de nada.");
  await holds(page, "10", "white-man");
  await press(page, "Pensar otra");
  assert.deepEqual((await serverView(page)).actions, []);
  await tap(page, "10", "14");
  await press(page, "Jugarla igual");
  await holds(page, "10", "black-man");
});

test("an ending tells of the move that lets the win slip, and deals afresh", async (t) => {
  const page = await site.visit(t, "/learn", { viewport: PHONE });
  await page.locator('[data-course="endgames"] .lesson-card').first().click();
  await see(page, "Gana: se puede en 4 jugadas.");
  await tap(page, "4", "8");
  await see(page, "Con 4-8 se escapa la victoria.");
  await press(page, "Deshacer");
  await holds(page, "4", "white-man");
  for (const route of ["4-7", "7-11", "11-15", "15-24"]) await tap(page, ...route.split("-"));
  await see(page, "Has ganado en 4 jugadas.");
  await assertFitsWidth(page);

  await press(page, "Otra posición");
  await page.waitForURL(/deal=/);
  await ready(page);
  await press(page, "Pista");
  await press(page, "Pista");
  await arrows(page).waitFor();
  await go(page, "/learn");
  await see(page.locator('[data-course="endgames"]'), "1 de 16");
  await page.getByRole("radio", { name: "Internacionales" }).check();
  await see(page.locator('[data-course="endgames"]'), "0 de 11");
});

test("an ending outlives a reload, with its slip and its way back", async (t) => {
  const page = await site.visit(t, "/learn", { viewport: PHONE });
  await page.locator('[data-course="endgames"] .lesson-card').first().click();
  await tap(page, "4", "8");
  await see(page, "Con 4-8 se escapa la victoria.");
  await page.reload();
  await see(page, "Con 4-8 se escapa la victoria.");
  await press(page, "Deshacer");
  await tap(page, "4", "7");
  await see(page, "en 3 jugadas");
  await tap(page, "7", "11");
  await see(page, "en 2 jugadas");

  await page.reload();
  await see(page, "en 2 jugadas");
  await holds(page, "11", "white-man");
  await press(page, "Deshacer");
  await holds(page, "7", "white-man");
  await page.reload();
  await see(page, "en 3 jugadas");
});

test("a strategy lesson takes only the good move", async (t) => {
  const page = await site.visit(t, "/learn/tempo", { locale: "en" });
  await tap(page, "14", "19");
  await see(page, "not what we");
  await tap(page, "8", "12");
  await see(page, "is called a tempo");
});

test("one's own mistake is counted alone, and comes back as an exercise", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  const fen = "B:W6,8,9,14,19:B12,15,17,20,29,32";
  const { id, seats } = await openGame(page, { fen, white: COMPUTER });
  await call(page, "POST", `/api/games/${id}/actions`, { seq: 0, action: "32-28" }, seats.black);
  await go(page, `/review?game=${id}`);
  await see(page, "Una jugada tuya se podía mejorar");
  await see(page.locator(".report"), "Pío");
  const { width, height } = await page.locator(".report-faults button").first().boundingBox();
  assert.ok(Math.min(width, height) >= 44, `${width}x${height}`);

  await go(page, "/learn");
  await see(page, "Hoy vuelve un error de tus partidas.");
  await page.getByRole("link", { name: "Repasar" }).click();
  await see(page, "En la partida se jugó 32-28.");
  await press(page, "Pista");
  await press(page, "Pista");
  const [{ fault }] = await call(page, "GET", "/api/practice/session");
  await tap(page, ...fault.better[0].path);
  await see(page, "Esa era la jugada de la pista.");
  await press(page, "Seguir");
  await see(page, "Has corregido 0 de 1.");
  await go(page, "/practice");
  await see(page, "El próximo error vuelve mañana.");
});
