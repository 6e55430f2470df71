// A phone with the app: a browser whose profile lasts, and a static host that a test can take away.

import assert from "node:assert/strict";
import { mkdtemp, readlink, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchWithProfile } from "./browser.js";
import { PHONE, TIMEOUT_MS } from "./site.js";
import { StaticHost } from "./static-host.js";

export class Phone {
  #problems = [];

  static async start(t) {
    const phone = new Phone();
    phone.host = await StaticHost.start();
    phone.profile = await mkdtemp(join(tmpdir(), "damas-phone-"));
    await phone.switchOn();
    t.after(async () => {
      const seen = [...phone.#problems];
      await phone.context.close();
      phone.host.close();
      await rm(phone.profile, { recursive: true, force: true, maxRetries: 10 });
      assert.deepEqual(seen, [], "the page reported problems");
    });
    return phone;
  }

  async switchOn() {
    const options = { viewport: PHONE, locale: "es", reducedMotion: "reduce" };
    this.context = await launchWithProfile(this.profile, options);
    this.context.setDefaultTimeout(TIMEOUT_MS);
    this.context.on("weberror", (error) => this.#problems.push(error.error().stack));
  }

  /** Ends the browser with no warning, and starts it again. */
  async crash() {
    // Chromium names its own process in the profile's lock.
    const lock = await readlink(join(this.profile, "SingletonLock"));
    const closed = this.context.waitForEvent("close");
    process.kill(-Number(lock.split("-").at(-1)), "SIGKILL");
    await closed;
    await this.switchOn();
  }

  /** A new tab at one of the app's paths, or at a whole address. */
  async open(path = "/") {
    const page = await this.context.newPage();
    await page.goto(this.host.addressOf(path));
    return page;
  }
}

export function readyOffline(page) {
  return page.locator('html[data-offline="ready"]').waitFor();
}

/** Calls the application over a link of its own, since Firefox gives a test its own modules. */
export function callApp(page, method, path, body, token = "") {
  return page.evaluate(
    async ([method, path, body, token, timeoutMs]) => {
      const main = document.querySelector("script[type=module]").src;
      const { Link } = await import(new URL("link.js", main));
      const signal = AbortSignal.timeout(timeoutMs);
      const headers = { Authorization: `Bearer ${token}` };
      const response = await (window.link ??= new Link()).fetch(path, {
        method,
        headers,
        body,
        signal,
      });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    [method, path, JSON.stringify(body), token, TIMEOUT_MS],
  );
}

/** Creates a game, and shows it in the tab. */
export async function showGame(page, request = {}) {
  await page.locator(".screen > *").first().waitFor();
  const { id } = await callApp(page, "POST", "/api/games", request);
  await page.goto(new URL(`?/game/${id}`, page.url()).href);
  return id;
}

/** Waits until the application has stored so many events of a game, and gives the game. */
export async function stored(page, id, events) {
  for (const began = Date.now(); Date.now() - began < TIMEOUT_MS;) {
    const game = await callApp(page, "GET", `/api/games/${id}`);
    if (game.seq >= events || game.outcome) return game;
    await page.waitForTimeout(20);
  }
  throw new Error(`The game never reached event ${events}`);
}

/** As when the phone is locked, or another tab is chosen. A headless browser hides no page. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
