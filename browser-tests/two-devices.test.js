// Seats that must be reached, news that the rival must get, premoves and the television.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, holds, move, openGame, ready, serverView, square } from "./support/play.js";
import { PHONE, SERVED_ONLY, call, go, press, see, useSite } from "./support/site.js";

const site = useSite();
const visit = (t, path, options) => site.visit(t, path, { viewport: PHONE, ...options });

async function seatTwo(t, request = {}) {
  const [white, black] = [await visit(t), await visit(t)];
  const { id, invites } = await call(white, "POST", "/api/games", { ...request, black: "invite" });
  await call(black, "POST", `/api/games/${id}/join`, { invite: invites.black });
  for (const page of [white, black]) await go(page, `/game/${id}`);
  return { white, black };
}

test("a premove is played as the turn comes, or dropped aloud", SERVED_ONLY, async (t) => {
  const { white, black } = await seatTwo(t, { clock: { initial_ms: 600_000 } });
  const premove = async (page, ...names) => {
    await page.locator(".board[data-premove]").waitFor();
    for (const name of names) await square(page, name).click();
  };
  await premove(black, "22", "18");
  await see(black, "Jugada preparada: de 22 a 18");
  await press(black, "Cancelar");
  await premove(black, "23", "19");
  await move(white, "10-14");
  await holds(white, "19", "black-man");

  // A recapture, on the square of a piece that has yet to be taken.
  await premove(black);
  await square(black, "28").dragTo(square(black, "19"));
  await drag(white, "14", "23");
  await holds(white, "28", null);
  await premove(black, "21", "17");
  await move(white, "11-14");
  await see(black, "La jugada que preparaste ya no vale");
  assert.deepEqual((await serverView(black)).actions, [
    "10-14",
    "23-19",
    "14x23",
    "28x19",
    "11-14",
  ]);

  // A piece that is picked up early is still in the hand when the turn comes.
  await move(black, "19x10");
  await premove(black, "21");
  await move(white, "5x14");
  await move(black, "17");
  await holds(white, "17", "black-man");
});

test("a take-back, a deleted game and a refused rematch are all told", SERVED_ONLY, async (t) => {
  const { white, black } = await seatTwo(t);
  await move(white, "10-14");
  await move(black, "21-17");
  await press(white, "Deshacer");
  await see(black, "También se deshará tu respuesta");

  const game = new URL(white.url()).pathname;
  await press(white, "Rendirse");
  await press(white, "Me rindo");
  await black.getByRole("dialog").waitFor();
  await press(black, "Revancha");
  await press(white, "No, gracias");
  await see(black, "Tu rival no quiere la revancha");
  await press(white, "Revancha");
  await press(black, "Aceptar");
  await white.waitForURL((url) => url.pathname !== game);

  await go(white, "/games");
  await white
    .getByRole("button", { name: /^Borrar la partida/ })
    .first()
    .click();
  await see(white, "Borrarla es rendirse");
  await press(white, "Borrar");
  await see(black, "¡Has ganado!");
  await go(white, game);
  await press(white, "Ir a la revancha");
  await white.getByRole("button", { name: "Revancha", exact: true }).waitFor();
});

test("a late answer does not undo what the socket has told since", SERVED_ONLY, async (t) => {
  const { white, black } = await seatTwo(t);
  await press(white, "Rendirse");
  await press(white, "Me rindo");
  await press(black, "Ver el tablero");
  await black.evaluate(() => {
    const { fetch } = window;
    const released = new Promise((resolve) => (window.release = resolve));
    window.fetch = async (...request) => {
      const response = await fetch(...request);
      const body = await response.text();
      await released;
      // With its body at hand, the page has used the answer by the time that a timer fires.
      setTimeout(() => (window.isUsed = true));
      return Object.assign(response, { text: async () => body });
    };
  });
  await press(black, "Revancha");
  await press(white, "No, gracias");
  await see(black, "Tu rival no quiere la revancha");
  await black.evaluate(() => window.release());
  await black.waitForFunction(() => window.isUsed);
  assert.match(await black.locator(".prompt").innerText(), /Tu rival no quiere la revancha/);
});

test("an invitation that loads late opens over no other screen", SERVED_ONLY, async (t) => {
  const page = await visit(t);
  const { id } = await call(page, "POST", "/api/games", { black: "invite" });
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/api/qr", hold);
  const opening = go(page, `/game/${id}`);
  const request = await held;
  await go(page, "/games");
  await request.continue();
  await opening;
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("old links lead to one's seat in the rematch, under any profile", SERVED_ONLY, async (t) => {
  const host = await visit(t);
  const { id, seats, invites } = await call(host, "POST", "/api/games", { black: "invite" });
  await call(host, "POST", `/api/games/${id}/actions`, { seq: 0, action: "resign" }, seats.white);
  await call(host, "POST", `/api/games/${id}/rematch`, {}, seats.white);

  const guest = await visit(t, `/game/${id}#invite=${invites.black}&side=black`);
  await see(guest, "Juegas con las blancas");
  await press(guest, "Aceptar y jugar");
  await move(guest, "10-14");

  const tablet = await visit(t);
  await tablet.evaluate(async () => (await import("/learning/profile.js")).addProfile("Dos"));
  await go(tablet, `/game/${id}#seat=${seats.white}`);
  await move(tablet, "21-17");
  await go(tablet, "/games");
  assert.equal(await tablet.locator(".game-card").count(), 2);
});

test("both tickets of a game can be accepted on one device", SERVED_ONLY, async (t) => {
  const page = await visit(t);
  const request = { white: "invite", black: "invite", event: "Liga" };
  const { id, invites } = await call(page, "POST", "/api/games", request);
  for (const side of ["white", "black"]) {
    await page.goto(`${site.origin}/game/${id}#invite=${invites[side]}&side=${side}`);
    if (side === "black") await see(page, "los dos bandos moverán aquí");
    await see(page, "Aceptar y jugar");
    const behind = await page.locator(".board").elementHandle();
    await press(page, "Aceptar y jugar");
    await behind.waitForElementState("hidden");
    await ready(page);
  }
  await move(page, "10-14");
  await move(page, "21-17");
  await holds(page, "17", "black-man");
});

test("a television's code follows each game, until it is switched off", SERVED_ONLY, async (t) => {
  const page = await visit(t);
  await openGame(page, { names: { white: "Uno" } });
  const openCode = async () => {
    await press(page, "Más");
    await press(page, "Ver en la tele");
    return page.locator(".television-address strong").textContent();
  };
  const code = await openCode();
  const television = await site.visit(t, "/tv", { expectedErrors: /404/ });
  await television.getByLabel("Código").fill(code.toUpperCase());
  await television.keyboard.press("Enter");
  await see(television, "Juega Uno");

  await openGame(page, { names: { white: "Dos" } });
  await see(television, "Juega Dos");
  assert.equal(await openCode(), code);
  await press(page, "Dejar de mostrar");
  await see(television, "Ese código no existe, o ya ha caducado");
});
