// What a screen shows as done gets stored: through a cut, a failed call and a closed tab.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { holds, move, openGame, ready, serverView, tap } from "./support/play.js";
import {
  NETWORK_ERRORS,
  PHONE,
  SERVED_ONLY,
  call,
  go,
  press,
  see,
  useSite,
} from "./support/site.js";

const site = useSite();
afterEach(() => site.relay?.mend());
const FLAKY = { viewport: PHONE, expectedErrors: RegExp(`${NETWORK_ERRORS.source}|status of`) };
const allStored = (page) => page.locator(".delays:empty").waitFor({ state: "attached" });

/** Closes the page, mends the network, and opens `path` in the same browser. */
async function comeBack(page, path) {
  await page.close();
  site.relay.mend();
  const next = await page.context().newPage();
  await next.goto(site.origin + path);
  return next;
}

/** A link game whose Black is played past the relay. */
async function linkGame(page) {
  const { id, invites } = await call(page, "POST", "/api/games", { black: "invite" });
  const url = `http://127.0.0.1:${site.server.port}/api/games/${id}`;
  const post = async (path, body, headers) =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify(body), headers })).json();
  const { token } = await post("/join", { invite: invites.black });
  await go(page, `/game/${id}`);
  await ready(page);
  return async (action) => {
    const { seq } = await (await fetch(url)).json();
    await post("/actions", { seq, action }, { authorization: `Bearer ${token}` });
  };
}

test(
  "a move and a resignation made offline outlast what the rival does meanwhile",
  SERVED_ONLY,
  async (t) => {
    const page = await site.visit(t, "/", FLAKY);
    const rival = await linkGame(page);
    site.relay.cut();
    await tap(page, "10", "14");
    await see(page, "Falta guardar tu jugada");
    await rival("offer-draw");
    site.relay.mend();
    await allStored(page);
    assert.deepEqual((await serverView(page)).actions, ["10-14"]);

    site.relay.cut();
    await press(page, "Rendirse");
    await press(page, "Me rindo");
    await rival("21-17");
    site.relay.mend();
    await see(page, "las blancas se han rendido");
  },
);

test("a move for a position that is gone is refused aloud", SERVED_ONLY, async (t) => {
  const page = await site.visit(t, "/", FLAKY);
  const rival = await linkGame(page);
  await move(page, "10-14");
  await rival("21-17");
  await holds(page, "17", "black-man");
  await press(page, "Deshacer");
  await see(page, "Has pedido deshacer");
  site.relay.cut();
  await tap(page, "12", "16");
  await rival("accept-takeback");
  site.relay.mend();
  await see(page, "llegó tarde");
  await holds(page, "12", "white-man");
  await holds(page, "10", "white-man");
});

test("a move and a setting outlive a tab that is closed offline", SERVED_ONLY, async (t) => {
  const first = await site.visit(t, "/", FLAKY);
  const { id } = await openGame(first);
  await ready(first);
  site.relay.cut();
  await tap(first, "10", "14");
  await press(first, "Menú");
  await first.getByLabel("Oscuro").check();

  const page = await comeBack(first, `/game/${id}`);
  await holds(page, "14", "white-man");
  await page.waitForFunction(() => localStorage.length === 0);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.deepEqual(await call(page, "GET", "/api/preferences"), { theme: "dark" });
});

test(
  "a lesson goes on after a cut, and is stored though the disk was full",
  SERVED_ONLY,
  async (t) => {
    const page = await site.visit(t, "/learn", FLAKY);
    const lessons = (await call(page, "GET", "/api/lessons")).flatMap((course) => course.lessons);
    const { id, exercises } = lessons[0];
    const error = { code: "disk-full", message: "El disco está lleno.", squares: [] };
    await page.route("**/done", (route) => route.fulfill({ status: 507, json: { error } }), {
      times: 1,
    });
    await go(page, `/learn/${id}`);
    for (const [index, { line }] of exercises.entries()) {
      await ready(page);
      if (index === 0) site.relay.cut();
      await tap(page, ...line[0].split(/[-x]/));
      if (index === 0) await see(page, "Sin conexión. Reintentando");
      site.relay.mend();
      for (const action of line.filter((_, ply) => ply > 0 && ply % 2 === 0))
        await tap(page, ...action.split(/[-x]/));
      if (index === exercises.length - 1) await see(page, "tu lección. El disco está lleno.");
      await page.locator('.tutor[data-tone="solved"] .primary').click();
    }
    await allStored(page);
    assert.deepEqual((await call(page, "GET", "/api/profiles"))[0].lessons, [id]);
  },
);

test("a puzzle goes on after a cut, and its result counts", SERVED_ONLY, async (t) => {
  const page = await site.visit(t, "/puzzles/next", FLAKY);
  await ready(page);
  const path = `/api${new URL(page.url()).pathname}`;
  const { history } = (await call(page, "GET", path)).puzzle.solution;
  await page.route("**/attempts", (route) => route.abort(), { times: 1 });
  site.relay.cut();
  for (const step of history.filter((_, ply) => ply % 2 === 0)) {
    await tap(page, ...step.path);
    if (step === history[0]) await see(page, "Sin conexión. Reintentando");
    site.relay.mend();
  }
  await see(page.locator(".solver"), /\+\d+/);
  assert.equal((await call(page, "GET", path)).solver.solved, 1);
});

test("the client starts in a browser that has no AbortSignal.any and no storage", async (t) => {
  const page = await site.visit(t);
  await page.addInitScript(() => {
    delete AbortSignal.any;
    Object.defineProperty(window, "localStorage", { get: () => undefined.forbidden });
  });
  await page.reload();
  await ready(page);
  await openGame(page);
  await move(page, "10-14");
  await see(page, "Juegan las negras");
  await go(page, "/puzzles/next");
  await ready(page);
});
