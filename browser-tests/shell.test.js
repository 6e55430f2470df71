import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, move, openGame, ready, serverView } from "./support/play.js";
import {
  SERVED_ONLY,
  DESKTOP,
  NETWORK_ERRORS,
  PHONE,
  PHONE_SIDEWAYS,
  TELEVISION,
} from "./support/site.js";
import { assertFitsWidth, call, go, press, see, useSite } from "./support/site.js";

const site = useSite({ isLocal: true });

test("the board and its controls fit every screen", async (t) => {
  const page = await site.visit(t);
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const { id } = await openGame(page, { clock, names: { white: "W".repeat(40) } });
  const views = [
    ["/", ".home-main .primary"],
    [`/game/${id}`, ".toolbar"],
    [`/watch/${id}`, ".near .clock"],
    [`/tabletop/${id}`, ".place:last-child .toolbar"],
  ];
  for (const [path, control] of views) {
    await go(page, path);
    for (const viewport of [PHONE, PHONE_SIDEWAYS, DESKTOP, TELEVISION]) {
      await page.setViewportSize(viewport);
      const where = `${path} at ${viewport.width}`;
      const board = await page.locator(".board").boundingBox();
      assert.ok(board.width > 0.85 * Math.min(viewport.width, viewport.height), where);
      for (const box of [board, await page.locator(control).boundingBox()]) {
        assert.ok(box.y >= 0 && box.y + box.height <= viewport.height + 1, where);
      }
      await assertFitsWidth(page);
    }
  }
});

test("no screen is wider than a phone, upright or sideways", async (t) => {
  const screens = [
    ["/rules/house", ".answer"],
    ["/rules/variants", ".variant"],
    ["/analysis", ".toolbar"],
    ["/editor", ".segmented"],
    ["/library", "select"],
    ["/puzzles", "select"],
  ];
  for (const [path, content] of screens) {
    const page = await site.visit(t, path);
    await page.locator(`.screen ${content}`).first().waitFor();
    for (const viewport of [PHONE, PHONE_SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await assertFitsWidth(page);
    }
    await page.close();
  }
});

test("the game and the settings survive a kill and another port", SERVED_ONLY, async (t) => {
  const page = await site.visit(t, "/", { expectedErrors: NETWORK_ERRORS });
  await press(page, "Menú");
  await page.getByLabel("Oscuro").check();
  const saved = page.waitForResponse(
    (response) => response.request().postData()?.includes('"language"') ?? false,
  );
  await page.getByLabel("English").check();
  await saved;
  await see(page, "Play a friend");
  // Out of its book, the top level is still thinking when the server dies.
  await openGame(page, { black: { level: 10 }, fen: "W:W2-12:B21-31" });
  await move(page, "10-14");
  await site.server.kill();
  await site.server.run();

  await page.goto(site.origin);
  await press(page, "Resume the game");
  await page.waitForURL(/\/game\//);
  await ready(page);
  await holds(page, "14", "white-man");
  assert.equal((await serverView(page)).actions.length, 2);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("the browser's language is followed, and Spanish is the fallback", async (t) => {
  await see(await site.visit(t, "/", { locale: "en-GB" }), "Play a friend");
  await see(await site.visit(t, "/", { locale: "de" }), "Jugar con un amigo");
});

test("an unknown address or game says so", async (t) => {
  const page = await site.visit(t, "/nowhere", { expectedErrors: /404/ });
  await see(page, "Aquí no hay nada");
  await go(page, "/game/unknown");
  await see(page, "Aquí no hay nada");
  await press(page, "Ir al inicio");
  await ready(page);
});

test(
  "on the server's own computer an invitation offers to let the home network in",
  SERVED_ONLY,
  async (t) => {
    const page = await site.visit(t);
    // Answered here, so that a test run opens no port to the network.
    const opened = {
      ...(await call(page, "GET", "/api/server")),
      share_url: "http://home.test:80",
    };
    await page.route("**/api/server/lan", (route) => route.fulfill({ json: opened }));
    await press(page, "Jugar con un amigo");
    await press(page, "Empezar");
    await see(page, "solo se puede jugar desde este equipo");
    await press(page, "Dejar entrar a la red de casa");
    await page.getByRole("img", { name: "Código QR" }).waitFor();
    const link = await page.getByRole("textbox", { name: "Enlace" }).inputValue();
    assert.match(link, /^http:\/\/home\.test:80\/game\/.+#invite=/);
  },
);
