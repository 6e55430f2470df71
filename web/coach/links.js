// The addresses of the coach's screens and pictures, and how to read them back.

import { withQuery } from "../core/address.js";
import { chosenRules, rulesIn } from "../rules/choice.js";

/** @import {Start} from "../play/start.js" */
/** @import {Side} from "../protocol" */
/** @import {Source} from "./protocol" */

/** @param {Start} start */
export function analysisHref({ variant, rules, fen }) {
  return withQuery("/analysis", { variant, ...rules, fen });
}

/** @param {Start} start */
export function editorHref({ variant, rules, fen }) {
  return withQuery("/editor", { variant, ...rules, fen });
}

/**
 * An SVG picture.
 * @param {Start} start
 * @param {{bottom?: Side, numbers?: boolean, print?: boolean}} [look]
 */
export function diagramHref({ variant, rules, fen }, look) {
  return withQuery("/api/diagram.svg", { variant, board: rules.board, fen, ...look });
}

/**
 * The position in an address; without a variant, under the rules chosen for the next game.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Start>}
 */
export async function startIn(query, signal) {
  const { variant, fen } = Object.fromEntries(query);
  return { ...(variant ? await rulesIn(query, variant, signal) : chosenRules()), fen };
}

/**
 * The stored game, imported game or saved analysis that an address names.
 * @param {URLSearchParams} query
 */
export function sourceIn(query) {
  const kind = ["game", "import", "analysis"].find((each) => query.has(each));
  return kind ? /** @type {Source} */ ({ [kind]: query.get(kind) }) : undefined;
}
