// This browser's choices. The server keeps them, because a page's own storage is lost when the
// port changes.

import { api } from "./api.js";

const PATH = "/api/preferences";

/** @type {Record<string, unknown>} */
let values = {};
let saving = Promise.resolve();
const changes = new EventTarget();
// All the choices are saved together, so a tab that missed one would undo it.
const otherTabs = new BroadcastChannel("preferences");
otherTabs.addEventListener("message", ({ data }) => apply(data.key, data.value));

/**
 * @param {string} key
 * @param {unknown} value
 */
function apply(key, value) {
  values[key] = value;
  changes.dispatchEvent(new Event(key));
}

export async function loadPreferences() {
  values = (await api("GET", PATH)) ?? {};
}

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function preference(key, fallback) {
  return /** @type {Value} */ (values[key] ?? fallback);
}

/**
 * Takes effect at once; resolves when the server has answered.
 * @param {string} key
 * @param {unknown} value
 */
export function setPreference(key, value) {
  apply(key, value);
  otherTabs.postMessage({ key, value });
  // In order, so that the last choice wins. A failed save is made good by the next one.
  saving = saving.then(() => api("PUT", PATH, { body: values, keepalive: true })).catch(() => {});
  return saving;
}

/**
 * @param {string} key
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPreference(key, listener, signal) {
  changes.addEventListener(key, listener, { signal });
}
