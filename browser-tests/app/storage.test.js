// The phone app's database: among tabs, out of view, and where the browser gives none.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Phone, callApp, readyOffline, setHidden, showGame, stored } from "../support/phone.js";
import { holds, ready, tap } from "../support/play.js";
import { see } from "../support/site.js";

test("two tabs play one game, whichever of them is closed or hidden", async (t) => {
  const phone = await Phone.start(t);
  const first = await phone.open();
  const id = await showGame(first);
  await ready(first);
  const second = await phone.open(`/game/${id}`);
  await tap(second, "10", "14");
  await holds(first, "14", "white-man");

  const { seats } = await callApp(first, "GET", `/api/games/${id}/seats`);
  const act = (page, action) =>
    callApp(page, "POST", `/api/games/${id}/actions`, { seq: 1, action }, seats.black);
  const race = await Promise.allSettled([act(first, "24-20"), act(second, "24-20")]);
  assert.deepEqual(race.map(({ status }) => status).sort(), ["fulfilled", "rejected"]);

  await setHidden(first, true);
  await second.waitForEvent("worker");
  await holds(second, "20", "black-man");
  await tap(second, "9", "13");
  await stored(second, id, 3);
  await setHidden(first, false);
  await second.close();
  await holds(first, "13", "white-man");
  await tap(first, "28", "24");
  assert.equal((await stored(first, id, 4)).history.length, 4);
});

test("out of view nothing runs, and the clock stands still", async (t) => {
  const phone = await Phone.start(t);
  const page = await phone.open();
  const id = await showGame(page, { clock: { initial_ms: 600_000 } });
  await tap(page, "10", "14");
  await stored(page, id, 1);
  const left = async () => (await stored(page, id, 1)).clock.remaining_ms.black;
  const [began, before] = [Date.now(), await left()];

  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), setHidden(page, true)]);
  await page.waitForTimeout(1500);
  assert.deepEqual(page.workers(), []);
  await setHidden(page, false);
  const charged = before - (await left());
  assert.ok(charged <= Date.now() - began - 1500, `${charged} ms were charged`);
  await tap(page, "23", "20");
  await stored(page, id, 2);
});

test("an idle app sets no timers and commits nothing", async (t) => {
  const phone = await Phone.start(t);
  const page = await phone.open();
  const id = await showGame(page);
  await tap(page, "10", "14");
  await stored(page, id, 1);
  const [worker] = page.workers();
  const chores = await worker.evaluate(async () => {
    const wait = setTimeout.bind(self);
    await new Promise((resolve) => wait(resolve, 1000));
    let count = 0;
    self.setTimeout = self.FileSystemSyncAccessHandle.prototype.flush = () => count++;
    await new Promise((resolve) => wait(resolve, 1500));
    return count;
  });
  assert.equal(chores, 0);
});

test("where nothing can be stored, the game goes on and says that it is unsaved", async (t) => {
  const phone = await Phone.start(t);
  await phone.context.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.locks.request = () => Promise.reject(new DOMException("", "SecurityError"));
  });
  const page = await phone.open();
  await see(page, "no deja guardar");
  await tap(page, "10", "14");
  await page.waitForURL(/\/game\//);
  await page.locator('.table .board[data-input="move"]').waitFor();
  await holds(page, "10", null);
  await see(page, "no deja guardar");
});

test("full storage is said to be full, and loses nothing", async (t) => {
  const phone = await Phone.start(t);
  const page = await phone.open();
  await readyOffline(page);
  const id = await showGame(page);
  await tap(page, "10", "14");
  await stored(page, id, 1);
  await ready(page);
  const tools = await phone.context.newCDPSession(page);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: phone.host.origin, quotaSize: 1 });
  await page.reload();
  await tap(page, "23", "20");
  await see(page, "está lleno");

  await tools.send("Storage.overrideQuotaForOrigin", { origin: phone.host.origin });
  await page.reload();
  await holds(page, "14", "white-man");
});

test("a worker that fails as it starts is not blamed on the network", async (t) => {
  const phone = await Phone.start(t);
  // It says what an uncaught error would, which the test would count as a problem.
  await phone.context.addInitScript(() => {
    Worker.prototype.postMessage = function () {
      queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error", { message: "unreachable" })));
    };
  });
  await see(await phone.open(), "no ha podido arrancar");
});

test("too old a browser, and a download that fails, are explained", async (t) => {
  const phone = await Phone.start(t);
  for (const lost of ["**/*.wasm", "**/workers/application.js"]) {
    await phone.context.route(lost, (route) => route.abort());
    const page = await phone.open();
    await see(page, "No se ha podido cargar el juego");
    await page.close();
    await phone.context.unroute(lost);
  }
  await phone.context.addInitScript(() => (WebAssembly.validate = () => false));
  await see(await phone.open(), "demasiado antiguo");
});
