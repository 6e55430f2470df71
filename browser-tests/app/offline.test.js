// Installing the phone app, playing with no host, and updating.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launchFirefox } from "../support/browser.js";
import { Phone, callApp, readyOffline, showGame, stored } from "../support/phone.js";
import { holds, ready, tap } from "../support/play.js";
import { press, see } from "../support/site.js";
import { StaticHost } from "../support/static-host.js";

const countTabs = async () => (await self.clients.matchAll({ includeUncontrolled: true })).length;
const versionOf = (page) => page.locator("script[type=module]").getAttribute("src");

test("the board and the client come before the WebAssembly, and the app can be installed", async (t) => {
  const phone = await Phone.start(t);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  phone.host.beforeAnswer = (path) => path.endsWith(".wasm") && held;
  const clientAsked = phone.context.waitForEvent("request", (request) =>
    request.url().endsWith("/play/home.js"),
  );
  const page = await phone.open();
  await see(page, "Preparando el juego");
  const pieces = () =>
    page.$$eval("#screen [data-piece$=man]", (all) =>
      all.map(({ dataset }) => `${dataset.square} ${dataset.piece}`),
    );
  const early = await pieces();
  await clientAsked;

  release();
  await ready(page);
  assert.equal(early.length, 24);
  assert.deepEqual(early, await pieces());
  await see(page, "ya puedes jugar sin conexión");
  const tools = await phone.context.newCDPSession(page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a first game needs under 3 MB", async (t) => {
  const phone = await Phone.start(t);
  // Without it, nothing is fetched for later.
  phone.host.beforeAnswer = (path) => path.endsWith("service-worker.js") && new Promise(() => {});
  const page = await phone.open();
  await tap(page, "10", "14");
  await page.waitForURL(/\/game\//);
  await stored(page, page.url().split("/").at(-1), 2);
  const bytes = [...phone.host.sent.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`${bytes} bytes gzipped, in ${phone.host.sent.size} files`);
  assert.ok(bytes < 3_000_000);
});

test("an iPhone is shown Safari's steps", async (t) => {
  const phone = await Phone.start(t);
  await phone.context.addInitScript(() => {
    Object.defineProperties(navigator, {
      standalone: { value: false },
      maxTouchPoints: { value: 5 },
    });
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
  });
  const page = await phone.open();
  await readyOffline(page);
  await page.reload();
  await press(page, "Instalar");
  await see(page, "Añadir a pantalla de inicio");
});

test("with the host gone, a killed browser has every move, and everything still works", async (t) => {
  const phone = await Phone.start(t);
  let page = await phone.open();
  await readyOffline(page);
  const id = await showGame(page);
  await tap(page, "10", "14");
  await stored(page, id, 1);
  phone.host.close();
  await phone.crash();

  page = await phone.open(`/game/${id}`);
  await holds(page, "14", "white-man");
  for (const variant of ["international", "spanish", "turkish"]) {
    const request = { variant, white: { level: 7 } };
    const game = await callApp(page, "POST", "/api/games", request);
    assert.equal((await stored(page, game.id, 1)).history.length, 1);
  }
  for (const path of ["/learn", "/puzzles", "/library", "/rules", "/analysis"]) {
    await page.goto(phone.host.addressOf(path));
    await page.locator(".screen :is(h1, .board):not(.empty *)").first().waitFor();
  }
  // Only the tables know how long this win is.
  await page.goto(phone.host.addressOf("/analysis?fen=W:WK1,K2:BK32"));
  await page.waitForFunction(async () => (await caches.keys()).some((it) => it.includes("tables")));
});

test("an update waits for the games, and then changes every file at once", async (t) => {
  const phone = await Phone.start(t);
  const playing = await phone.open();
  await readyOffline(playing);
  const id = await showGame(playing);
  const old = await versionOf(playing);

  phone.host.publishAnother();
  const home = await phone.open();
  await home.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await press(home, "Actualizar");
  await see(home, "Cierra antes las otras pestañas");
  await tap(playing, "10", "14");
  await stored(playing, id, 1);
  await playing.reload();
  await holds(playing, "14", "white-man");
  assert.equal(await versionOf(playing), old);

  await playing.close();
  // The browser learns a moment later that the tab has gone.
  const worker = phone.context.serviceWorkers().at(-1);
  while ((await worker.evaluate(countTabs)) > 1) await home.waitForTimeout(50);
  const asked = [];
  home.on("request", (request) => asked.push(request.url()));
  await home.reload();
  await home
    .locator(`script[src^="${phone.host.version}/"]`)
    .first()
    .waitFor({ state: "attached" });
  asked.length = 0;
  await home.goto(phone.host.addressOf(`/game/${id}`));
  await holds(home, "14", "white-man");
  assert.deepEqual(
    asked.filter((url) => url.includes(`${old.split("/")[0]}/`)),
    [],
  );
  const kept = await home.evaluate(() => caches.keys());
  assert.deepEqual(kept, [`damas ${phone.host.url} ${phone.host.version}`]);
});

test("Firefox plays a whole game offline, and keeps it", async (t) => {
  const [host, browser] = await Promise.all([StaticHost.start(), launchFirefox()]);
  t.after(() => Promise.all([host.close(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(host.url);
  await readyOffline(page);
  host.close();

  const id = await showGame(page, { fen: "W:W1,2,3,4,10,11:B27,28", black: { level: 1 } });
  let game = await stored(page, id, 0);
  while (!game.outcome) {
    const { seats } = await callApp(page, "GET", `/api/games/${id}/seats`);
    const hint = await callApp(page, "POST", `/api/games/${id}/hint`, {}, seats.white);
    await tap(page, ...hint.path);
    game = await stored(page, id, game.seq + 2);
  }
  await page.reload();
  await page.locator(".board").waitFor();
  assert.deepEqual((await stored(page, id, 0)).outcome, game.outcome);
  assert.equal(await page.locator(".obstacle").count(), 0);
});
