// Playing on the page's board.

import { call, go } from "./site.js";

export function square(page, name) {
  return page.locator(`.board [data-square="${name}"]`);
}

/** Waits until the board takes input. */
export function ready(page) {
  return page.locator('.board:not([data-input="none"])').waitFor();
}

async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function tap(page, ...names) {
  await ready(page);
  for (const name of names) await page.mouse.click(...(await centre(page, name)));
}

export async function drag(page, from, to) {
  await ready(page);
  await page.mouse.move(...(await centre(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Taps out a move ("10-14", "1x10x19"), and waits until the server has answered it. */
export async function move(page, notation) {
  const answered = page.waitForResponse((response) => response.url().endsWith("/actions"));
  await tap(page, ...notation.split(/[-x]/));
  await answered;
}

/** Waits until a square holds a piece ("white-man"), or with `null` until it is empty. */
export function holds(page, name, piece) {
  const content = piece ? `[data-piece="${piece}"]` : ':is(:not([data-piece]), [data-piece=""])';
  return page.locator(`.board [data-square="${name}"]${content}`).waitFor();
}

/** Creates a game as the page's browser, opens it, and gives its id, seats and invitations. */
export async function openGame(page, request = {}) {
  const created = await call(page, "POST", "/api/games", request);
  await go(page, `/game/${created.id}`);
  return created;
}

/** The server's view of the game that the page shows. */
export function serverView(page) {
  return call(page, "GET", `/api/games/${new URL(page.url()).pathname.split("/").at(-1)}`);
}
