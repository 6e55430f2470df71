// The friend who plays by message.

import { SIDES } from "../game/sides.js";

/** @import {GameSummary, Side} from "../protocol" */

/**
 * Their side, if the game is by message.
 * @param {Pick<GameSummary, "players">} game
 * @returns {Side | undefined}
 */
export function correspondentIn({ players }) {
  return SIDES.find((side) => players[side].kind === "correspondent");
}
