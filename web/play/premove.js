// A move chosen on the opponent's time, and played the moment that theirs arrives.

import { SIDES } from "../game/sides.js";

/** @import {GameView, RouteView, Side} from "../protocol" */

/**
 * Whether a lone player is waiting for the other side in a timed game.
 * @param {GameView} view
 * @param {readonly Side[]} mine
 */
export function mayPremove({ clock, outcome, turn, players }, mine) {
  const isUnderWay = Boolean(clock) && !outcome && SIDES.every((side) => players[side].seated);
  return isUnderWay && mine.length === 1 && mine[0] !== turn;
}

/**
 * The one legal move that two squares can mean, now that the turn has come.
 * @param {GameView} view
 * @param {readonly string[]} squares
 * @returns {RouteView | undefined}
 */
export function resolvePremove({ legal, entry, can_demand: isOffence, history }, [from, to]) {
  // Moving would let an offence pass unasked, or answer a demand that nobody has seen.
  if (isOffence || history.at(-1)?.kind === "demand") return undefined;
  const own = legal.filter(({ path }) => path[0] === from);
  // Under the huff, finding the rest of a capture is the player's own job.
  const fitting =
    entry === "blind"
      ? own.filter(({ path }) => path.length === 2 && path[1] === to)
      : own.filter(({ path }) => path[1] === to || path.at(-1) === to);
  return fitting.length === 1 ? fitting[0] : undefined;
}
