// Waiting out a lost connection, with a strip that says so for as long as it lasts.

import { hasCatalogue, t } from "../i18n.js";
import { ApiError, api } from "./api.js";
import { h, setText } from "./dom.js";

/** @typedef {{what?: string, error: ApiError}} Delay */

const FIRST_REST_MS = 400;
const LONGEST_REST_MS = 3000;
/** A server that answers and cannot store will not be mended in a moment. */
const REFUSED_REST_MS = 15_000;
export const ANSWER_MS = 8000;

/** @type {Set<Delay>} */
const delays = new Set();
/** @type {Set<() => void>} */
const resting = new Set();
const strip = h("p", { class: "delays", role: "status" });
document.body.append(strip);

function drawStrip() {
  if (!hasCatalogue()) return;
  const all = [...delays];
  const what = [...new Set(all.flatMap((delay) => delay.what ?? []))].join(", ");
  const refusal = all.find(({ error }) => !error.isUnreachable)?.error.message;
  const cause = refusal ?? t("outbox-offline");
  setText(strip, what ? t("outbox-waiting", { what, cause }) : all.length > 0 ? cause : "");
}

/**
 * Repeats `attempt` for as long as its failure may pass.
 * @template Answer
 * @param {() => Promise<Answer>} attempt
 * @param {(error: ApiError) => boolean} mayPass
 * @param {() => string | undefined} [unsaved] names what is not stored meanwhile
 * @returns {Promise<Answer>}
 */
export async function persevere(attempt, mayPass, unsaved) {
  /** @type {Delay | undefined} */
  let delay;
  try {
    for (let restMs = FIRST_REST_MS; ; restMs = Math.min(restMs * 2, LONGEST_REST_MS)) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof ApiError && mayPass(error))) throw error;
        delay = Object.assign(delay ?? {}, { what: unsaved?.(), error });
        delays.add(delay);
        drawStrip();
        await rest(error.isUnreachable ? restMs : REFUSED_REST_MS);
      }
    }
  } finally {
    if (delay && delays.delete(delay)) drawStrip();
  }
}

/**
 * Like {@link api}, for a quick call that changes nothing and that a screen cannot go on without.
 * @param {string} method
 * @param {string} path
 * @param {{body?: unknown, signal: AbortSignal}} options
 */
export function insist(method, path, options) {
  return persevere(
    () => api(method, path, { ...options, timeoutMs: ANSWER_MS }),
    (error) => error.isUnreachable,
  );
}

/** Ends every {@link rest}. */
export function hurry() {
  for (const wake of resting) wake();
}

addEventListener("online", hurry);
document.addEventListener("visibilitychange", hurry);

/**
 * Ends early when the network comes back, or the player comes or goes.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function rest(ms) {
  return new Promise((resolve) => {
    const wake = () => resting.delete(wake) && resolve();
    resting.add(wake);
    setTimeout(wake, ms);
  });
}
