// How players, steps and results are named.

import { t } from "../i18n.js";
import { rivalName } from "../progress/rivals.js";
import { SIDES } from "./sides.js";

/** @import {GameSummary, Outcome, Side, Step} from "../protocol" */
/** @typedef {Pick<GameSummary, "mode" | "players"> & {opener?: Side | null}} Seating */

/** @param {Side} side */
export function sideName(side) {
  return side === "white" ? t("side-white") : t("side-black");
}

/** @param {number} level */
export function levelLabel(level) {
  return t("game-level", { level, name: t("game-level-name", { level }) });
}

/**
 * @param {Seating} game
 * @param {Side} side
 * @param {readonly Side[]} mine the sides that the viewer plays
 */
export function playerName({ mode, players, opener }, side, mine) {
  const player = players[side];
  if (player.name) return player.name;
  if (player.level) return rivalName(player.level);
  // A rematch swaps the colours, which then no longer say who is who.
  if (opener && (mode === "one-screen" || mine.length !== 1)) {
    return t("game-player-number", { number: side === opener ? 1 : 2 });
  }
  if (mode === "one-screen" || mine.length !== 1) return sideName(side);
  return mine[0] === side ? t("game-you") : t("game-opponent");
}

/**
 * "Blancas – Negras".
 * @param {Seating} game
 * @param {readonly Side[]} mine
 */
export function pairing(game, mine) {
  return SIDES.map((side) => playerName(game, side, mine)).join(" – ");
}

/**
 * "¡Has ganado!", "Ganan las negras", "Tablas".
 * @param {Seating} game
 * @param {Outcome} outcome
 * @param {readonly Side[]} mine
 */
export function outcomeTitle({ players }, { winner }, mine) {
  if (!winner) return t("game-drawn");
  if (mine.length === 1 && mine[0] === winner) return t("game-you-win");
  const { name, level } = players[winner];
  if (name) return t("game-name-wins", { name });
  if (level) return t("game-name-wins", { name: rivalName(level) });
  return t("game-side-wins", { side: winner });
}

/**
 * Why the game ended, as a sentence.
 * @param {Outcome} outcome
 * @param {string} variant
 */
export function outcomeReason({ reason, winner }, variant) {
  const isGiveaway = variant === "giveaway" && ["no-pieces", "blocked"].includes(reason);
  return t(`outcome-${isGiveaway ? "giveaway" : reason}`, { winner: winner ?? "none" });
}

/**
 * A step as the move list writes it.
 * @param {Pick<Step, "kind" | "notation" | "captured">} step
 */
export function stepLabel({ kind, notation, captured }) {
  if (kind === "huff") return t("game-step-huff", { square: captured[0] });
  return kind === "demand" ? t("game-step-demand") : notation;
}
