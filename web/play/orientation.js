// Which side sits at the bottom. Two people at one screen keep their places when a rematch swaps
// their colours, and their tokens tell who is who.

import { SIDES } from "../game/sides.js";

/** @import {LiveGame} from "../live/live-game.js" */
/** @import {Side} from "../protocol" */

const KEY = "bottom-seat";

/** Enough of a token to tell two apart, and no use for playing. */
const mark = (token = "") => token.slice(0, 6);

/**
 * @param {LiveGame} game
 * @returns {Side}
 */
export function firstBottom(game) {
  const mine = SIDES.filter((side) => game.seats[side]);
  if (mine.length === 1) return mine[0];
  const starter = game.view.rules.in_force.first === "black" ? "black" : "white";
  const bottom = mine.find((side) => mark(game.seats[side]) === history.state?.[KEY]) ?? starter;
  rememberBottom(game, bottom);
  return bottom;
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
export function rememberBottom(game, side) {
  history.replaceState({ [KEY]: mark(game.seats[side]) }, "");
}
