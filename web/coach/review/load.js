// Asks for a game's review, showing the progress.

import { withQuery } from "../../core/address.js";
import { ApiError, api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { childController } from "../../core/time.js";
import { SIDES } from "../../game/sides.js";
import { language, t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { rivalName } from "../../progress/rivals.js";
import { logo } from "../../shell/logo.js";
import { sourceIn } from "../links.js";
import { streamed } from "../stream.js";
import { loadCoachStyles } from "../table.js";

/** @import {ReviewMessage, ReviewView, Source} from "../protocol" */
/** @typedef {Extract<ReviewMessage, {type: "game"}>} Subject */
/** @typedef {Subject & {source: Source, review: ReviewView}} Reviewed */

/** Going between a review, its exercises and the analysis board must not start it over. */
let latest = { key: "", review: /** @type {ReviewView | undefined} */ (undefined) };

/**
 * @param {import("../../core/router.js").Screen} screen
 * @returns {Promise<Reviewed>}
 */
export async function loadReview({ root, query, signal }) {
  const source = sourceIn(query);
  if (!source) throw new ApiError(404, { code: "not-found", message: t("app-missing-text") });
  await loadCoachStyles("review");
  const done = childController(signal);
  /** @type {AsyncGenerator<ReviewMessage>} */
  const messages = streamed(
    withQuery("/api/review", { profile: profileId() }),
    source,
    done.signal,
  );
  const subject = /** @type {Subject} */ ((await messages.next()).value);
  if ("game" in source) Object.assign(subject.names, await rivalsOf(source.game, signal));
  const { rules, start_fen, actions } = subject.game;
  const key = JSON.stringify([language(), profileId(), source, rules, start_fen, actions]);
  if (key === latest.key) done.abort();
  else latest = { key, review: await awaitReview(messages, root, actions.length) };
  if (!latest.review) {
    latest.key = "";
    throw new ApiError(0, { code: "unreachable", message: t("app-error-unreachable") });
  }
  return { ...subject, source, review: latest.review };
}

/**
 * The record says "the computer", where the game showed a rival with a name.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function rivalsOf(id, signal) {
  /** @type {import("../../protocol").GameView} */
  const { players } = await api("GET", `/api/games/${encodeURIComponent(id)}`, { signal });
  const named = SIDES.flatMap((side) => {
    const { level } = players[side];
    return level ? [[side, rivalName(level)]] : [];
  });
  return Object.fromEntries(named);
}

/**
 * @param {AsyncGenerator<ReviewMessage>} messages
 * @param {HTMLElement} root
 * @param {number} total
 */
async function awaitReview(messages, root, total) {
  const bar = h("progress", { max: total, value: 0, "aria-label": t("review-working") });
  const count = h("p", { class: "muted" }, t("review-progress", { done: 0, total }));
  const waiting = h(
    "section",
    { class: "page stack empty review-waiting" },
    logo(),
    h("h1", {}, t("review-working")),
    bar,
    count,
  );
  root.append(waiting);
  for await (const message of messages) {
    if (message.type === "review") {
      waiting.remove();
      return message.review;
    } else if (message.type === "progress") {
      bar.value = message.done;
      count.textContent = t("review-progress", { done: message.done, total });
    }
  }
  return undefined;
}
