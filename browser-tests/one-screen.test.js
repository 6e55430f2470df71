// Two people at one phone: nothing ends or changes by accident, and the screen tells the truth.

import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, move, openGame, ready, serverView, tap } from "./support/play.js";
import { PHONE, dismissDialog, go, press, see, useSite } from "./support/site.js";

const site = useSite();
const OFFENCE = { fen: "W:W1,10:B14,32", rules: { capture: "huff" } };
const named = (page, name) => page.getByRole("button", { name, exact: true });
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);

test("a draw takes an answer to its own question, however often Tablas is pressed", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await openGame(page);
  await press(page, "Tablas");
  await see(page, "Las blancas ofrecen tablas");
  await press(page, "Tablas");
  await see(page.getByRole("dialog"), "Si aceptas, la partida acaba en empate");
  await dismissDialog(page);
  await tap(page, "10", "18");
  await see(page, "no puede ir así");
  await see(page, "Las blancas ofrecen tablas: pulsa «Tablas»");
  assert.equal(await named(page, "Aceptar").count(), 0);
  assert.equal((await serverView(page)).outcome, null);
});

test("a question moves no tool, and a double tap presses only one control", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await openGame(page, OFFENCE);
  const toolbar = () => page.locator(".toolbar").boundingBox();
  const atRest = await toolbar();
  await move(page, "1-5");
  await see(page, "no comió como debía");
  assert.deepEqual(await toolbar(), atRest);

  // The second tap lands outside the dialog that the first opened.
  await named(page, "Rendirse").dblclick();
  await see(page.getByRole("dialog"), "¿Quién se rinde?");
  await dismissDialog(page);
  await press(page, "Tablas");
  await see(page, "ofrecen tablas: pulsa «Tablas»");
  // And here on the offer's answer, which takes the place of the huff's.
  await named(page, "Dejar pasar").dblclick();
  await named(page, "No, gracias").waitFor();
  assert.equal((await serverView(page)).last_event, "offer-draw");

  await page.reload();
  await named(page, "No, gracias").waitFor();
  assert.equal(await named(page, "Soplar").count(), 0);

  await openGame(page, { fen: "W:W10:B14" });
  await move(page, "10x19");
  await see(page, "se han quedado sin fichas");
  assert.deepEqual(await toolbar(), atRest);
});

test("a huff that uses the turn is not followed by an order to move", async (t) => {
  const page = await site.visit(t);
  await openGame(page, { ...OFFENCE, rules: { capture: "huff", "huff-uses-turn": "yes" } });
  await move(page, "1-5");
  await press(page, "Soplar");
  await see(page, "Te han soplado una ficha");
  await move(page, "5-9");
  await see(page, "Juegan las negras");
  assert.equal(await page.locator(".prompt-detail").textContent(), "");
});

test("the clock waits for the first move, and a rematch's score follows the people", async (t) => {
  const page = await site.visit(t);
  await press(page, "Dos en esta pantalla");
  await page.getByLabel("Con reloj").check();
  await press(page, "Empezar");
  for (const isRematch of [false, true]) {
    await see(page, "El reloj empieza con la primera jugada");
    const { clock } = await serverView(page);
    assert.deepEqual([clock.running, clock.remaining_ms.white], [null, 600_000]);
    await move(page, "10-14");
    await page.locator('.plate[data-side="black"] .clock.running').waitFor();
    await press(page, "Rendirse");
    await press(page, "Las negras");
    await page.locator(".scoreboard").waitFor();
    if (!isRematch) await press(page, "Revancha");
  }
  const columns = await page.locator(".scoreboard > div").allTextContents();
  assert.deepEqual(columns, ["Jugador 11", "Jugador 21"]);
});

test("a move on the first screen starts a game whose clock was waiting for it", async (t) => {
  const page = await site.visit(t);
  await press(page, "Cambiar");
  await page.getByLabel("Con reloj").check();
  await press(page, "Empezar");
  await see(page, "El reloj empieza con la primera jugada");
  await go(page, "/?new");
  await tap(page, "10", "14");
  await page.locator(".clock.running").waitFor();
  assert.equal((await serverView(page)).actions[0], "10-14");
});

test("the keyboard keeps its place through an undo, an ending and a new language", async (t) => {
  const page = await site.visit(t);
  const enter = async (name) => {
    await named(page, name).last().focus();
    await page.keyboard.press("Enter");
  };
  await openGame(page);
  await move(page, "10-14");
  await see(page, "Juegan las negras");
  await enter("Deshacer");
  await holds(page, "10", "white-man");
  assert.equal(await named(page, "Deshacer").isDisabled(), true);
  assert.equal(await focused(page), "Deshacer");

  await enter("Rendirse");
  await enter("Las negras");
  await page.locator(".scoreboard").waitFor();
  await dismissDialog(page);
  await page.waitForFunction(() => document.activeElement.matches("#screen .button"));

  await enter("Menú");
  await page.getByLabel("Español").focus();
  await page.keyboard.press("ArrowRight");
  await see(page, "White wins");
  await page.waitForFunction(() => document.activeElement.ariaLabel === "Menu");
});

test("with no wake lock, a press starts a video that an iPhone stays awake for", async (t) => {
  const page = await site.visit(t);
  await page.evaluate(() => delete Navigator.prototype.wakeLock);
  await openGame(page, { clock: { initial_ms: 600_000 } });
  await ready(page);
  await press(page, "Girar");
  await page.waitForFunction(() => {
    const { muted, paused, srcObject, currentTime } = document.querySelector("video");
    return !muted && !paused && currentTime > 0 && srcObject.getTracks().length === 2;
  });
  await go(page, "/games");
  assert.equal(await page.locator("video").count(), 0);
});
