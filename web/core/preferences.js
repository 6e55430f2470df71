// This browser's choices. The server keeps them, because a page's own storage is lost when the
// port changes.

import { t } from "../i18n.js";
import { api } from "./api.js";
import { send, waitingBodies } from "./outbox.js";

const PATH = "/api/preferences";

/** @type {Record<string, unknown>} */
let values = {};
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

export async function loadPreferences() {
  values = Object.assign({}, await api("GET", PATH), ...waitingBodies(PATH));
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
