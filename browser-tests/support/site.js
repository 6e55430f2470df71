// One server and one browser for a test file. A test fails if any of its pages logs an error or
// asks another host for anything. With DAMAS_HOST=phone the phone app takes the server's place.
//
//   const site = useSite();
//   test("...", async (t) => {
//     const page = await site.visit(t, "/rules", { viewport: PHONE });
//   });

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { HOST, launchBrowser } from "./browser.js";
import { adaptPages } from "./phone-page.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";
import { StaticHost } from "./static-host.js";

export const PHONE = { width: 360, height: 640 };
export const PHONE_SIDEWAYS = { width: 640, height: 360 };
export const DESKTOP = { width: 1440, height: 900 };
export const TELEVISION = { width: 1920, height: 1080 };

/** What Chromium logs when a test cuts the network. */
export const NETWORK_ERRORS = /net::ERR_|WebSocket connection to/;

export const TIMEOUT_MS = 30_000;

/** Delays each answer, so that a test that forgets to wait fails every time and not now and then. */
const LATENCY_MS = Number(process.env.DAMAS_LATENCY_MS ?? 0);

export const IS_PHONE_APP = process.env.DAMAS_HOST === "phone";
/** The options of a test that needs a server, a network or a second device. */
export const SERVED_ONLY = { skip: IS_PHONE_APP && "needs a server" };

/** With `isLocal` the browser is on the server's own computer, and nothing else can reach it. */
export function useSite(options) {
  const site = new Site();
  before(() => site.start(options));
  after(() => site.close());
  return site;
}

export class Site {
  async start({ isLocal = false } = {}) {
    if (IS_PHONE_APP) {
      this.host = await StaticHost.start();
      this.host.lendsModules = true;
    } else {
      if (!isLocal) this.relay = await Relay.start(() => this.server.port);
      this.server = await Server.start(isLocal ? [] : ["--public-url", this.origin]);
    }
    this.browser = await launchBrowser();
  }

  get origin() {
    if (this.host) return this.host.origin;
    return this.relay
      ? `http://${HOST}:${this.relay.port}`
      : `http://127.0.0.1:${this.server.port}`;
  }

  /**
   * Opens `address` as a new person, with cookies of their own. `expectedErrors` matches the
   * console errors that the test provokes; other options are Playwright's, for the context.
   */
  async visit(t, address = "/", { expectedErrors, ...options } = {}) {
    const defaults = { viewport: DESKTOP, locale: "es", reducedMotion: "reduce" };
    // Filling a cache for each visit would be slow, and app.test.js tries the service worker.
    const serviceWorkers = this.host ? "block" : "allow";
    const context = await this.browser.newContext({ ...defaults, serviceWorkers, ...options });
    if (this.host) await adaptPages(context, this.host, TIMEOUT_MS);
    context.setDefaultTimeout(TIMEOUT_MS);
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().stack));
    context.on("console", (message) => {
      if (message.type() !== "error" || expectedErrors?.test(message.text())) return;
      problems.push(`${message.text()} (${message.location().url})`);
    });
    context.on("request", (request) => {
      const { hostname } = new URL(request.url());
      if (hostname && hostname !== new URL(this.origin).hostname) problems.push(request.url());
    });
    t.after(async () => {
      const seen = [...problems];
      await context.close();
      assert.deepEqual(seen, [], "the page reported problems");
    });
    const page = await context.newPage();
    if (LATENCY_MS) await delayAnswers(page);
    await page.goto(new URL(address, this.origin).href);
    await page.locator(".screen > *").first().waitFor();
    return page;
  }

  async close() {
    await this.browser?.close();
    await this.server?.close();
    this.relay?.close();
    this.host?.close();
  }
}

async function delayAnswers(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
}

/** Calls the server as the page's browser, with its cookie. */
export function call(page, method, path, body, token) {
  return page.evaluate(
    async ([method, path, options]) => (await import("/core/api.js")).api(method, path, options),
    [method, path, { body, token }],
  );
}

/** Goes to another screen as a link would. */
export function go(page, path) {
  return page.evaluate(async (path) => (await import("/core/router.js")).navigate(path), path);
}

/** Waits until `text` is visible. */
export function see(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

/**
 * Presses the button or follows the link of that name: in the topmost dialog, if one is open.
 * A button ignores presses until its last is answered, so that is waited for.
 */
export function press(page, name) {
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))").last();
  const named = (role) => scope.getByRole(role, { name, exact: true });
  return named("button").or(named("link")).last().and(page.locator(":not([aria-busy])")).click();
}

/** Closes a dialog with Escape, which would be lost on one that is still loading. */
export async function dismissDialog(page) {
  const dialog = await page.locator("dialog[open]").last().elementHandle();
  await page.keyboard.press("Escape");
  await page.waitForFunction((element) => !element.isConnected, dialog);
}

export async function assertFitsWidth(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${page.url()} is ${overflow}px too wide`);
}
