// Endgame tables, kept in the browser's cache. Any that is lost is solved again.

import { APP_FOLDER, STORE_NAME } from "../names.js";

const PREFIX = `${STORE_NAME} tables `;
/** Each set of rules has a cache, of 8 to 48 MB. The oldest make way. */
const MOST_SETS = 6;

/** @type {(name: string) => string} */
const cacheOf = (name) => PREFIX + name.split("/")[0];
/** @type {(name: string) => URL} */
const addressOf = (name) => new URL(`tables/${name}`, APP_FOLDER);

/** @param {string} name */
export async function keptTable(name) {
  try {
    return await caches.match(addressOf(name), { cacheName: cacheOf(name) });
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export async function keepTable(name, file) {
  try {
    const cache = await caches.open(cacheOf(name));
    const sets = (await caches.keys()).filter((key) => key.startsWith(PREFIX));
    for (const old of sets.slice(0, -MOST_SETS)) await caches.delete(old);
    await cache.put(addressOf(name), new Response(file));
  } catch {
    // With no room, the engine searches its endings instead.
  }
}
