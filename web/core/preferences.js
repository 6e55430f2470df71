// This browser's choices. The server keeps them, because a page's own storage is lost when the
// port changes.

import { t } from "../i18n.js";
import { api } from "./api.js";
import { send, waitingBodies } from "./outbox.js";

const PATH = "/api/preferences";

/** @type {Record<string, unknown>} */
const values = {};
const changes = new EventTarget();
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

/** Again when they may have changed behind the page's back. */
export async function loadPreferences() {
  const stored = Object.assign({}, await api("GET", PATH), ...waitingBodies(PATH));
  for (const key of Object.keys({ ...values, ...stored })) {
    if (JSON.stringify(values[key]) !== JSON.stringify(stored[key])) apply(key, stored[key]);
  }
}

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function preference(key, fallback) {
  return shapedLike(fallback, values[key]);
}

/**
 * A stored value, with the fallback's parts for any of another type: it may be from a file.
 * @template Value
 * @param {Value} fallback
 * @param {any} value
 * @returns {Value}
 */
export function shapedLike(fallback, value) {
  if (fallback === null || fallback === undefined) return value ?? fallback;
  if (value?.constructor !== Object(fallback).constructor) return fallback;
  if (value.constructor !== Object) return value;
  const parts = Object.entries(fallback).map(([key, part]) => [key, shapedLike(part, value[key])]);
  return { ...value, ...Object.fromEntries(parts) };
}

/**
 * Takes effect at once, and is stored as soon as it can be.
 * @param {string} key
 * @param {unknown} value
 */
export function setPreference(key, value) {
  apply(key, value);
  otherTabs.postMessage({ key, value });
  const body = { [key]: value ?? null };
  send({ method: "PATCH", path: PATH, body, topic: key, what: t("outbox-preferences") });
}

/**
 * @param {string} key
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onPreference(key, listener, signal) {
  changes.addEventListener(key, listener, { signal });
}
