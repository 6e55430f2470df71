// How points, results and progress are written.

import { t } from "../i18n.js";

/** @import {BoardResult, PairingView, TournamentSummary, TournamentView} from "./protocol" */

/** @type {Record<BoardResult, [number, number]>} shares of a win */
const SHARES = {
  white: [1, 0],
  draw: [0.5, 0.5],
  black: [0, 1],
  "white-by-forfeit": [1, 0],
  "black-by-forfeit": [0, 1],
  "double-forfeit": [0, 0],
  bye: [0, 0],
};

/**
 * "3", "2½", "¼".
 * @param {number} points
 */
export function pointsText(points) {
  const [whole, fraction] = [Math.floor(points), ["", "¼", "½", "¾"][(points % 1) * 4]];
  return `${whole === 0 && fraction ? "" : whole}${fraction}`;
}

/**
 * White's points and Black's, or nothing while there is no result.
 * @param {Pick<TournamentView, "system" | "scoring">} view
 * @param {BoardResult | null} result
 */
export function scored({ system, scoring }, result) {
  if (!result) return [];
  const shares = result === "bye" && system === "swiss" ? SHARES.white : SHARES[result];
  return shares.map((share) => pointsText(scoring === "2-1-0" ? 2 * share : share));
}

/** @param {BoardResult | null} result */
export function isForfeit(result) {
  return Boolean(result?.endsWith("forfeit"));
}

/**
 * "Gana Ana", "Tablas", "No se presentó Luis".
 * @param {PairingView} board
 * @param {BoardResult} result
 */
export function resultText({ white, black }, result) {
  return t("tournament-result", { result, white, black: black ?? "" });
}

/**
 * What else there is to say about a board.
 * @param {PairingView} board
 */
export function boardNote(board) {
  const { result, reported, game } = board;
  if (result && isForfeit(result)) return resultText(board, result);
  if (reported && reported !== result) {
    return t("tournament-overruled", { result: resultText(board, reported) });
  }
  if (reported) return t("tournament-played-on-screens");
  return game && !result ? t("tournament-on-screens") : "";
}

/** @param {Pick<TournamentSummary, "system" | "players" | "paired_rounds" | "planned_rounds" | "finished">} summary */
export function progressText({ system, players, paired_rounds, planned_rounds, finished }) {
  const round = t("tournament-round-of", { round: paired_rounds, rounds: planned_rounds });
  return [
    t("tournament-system", { system }),
    t("tournament-player-count", { count: players }),
    finished ? t("tournament-finished") : paired_rounds > 0 ? round : t("tournament-not-begun"),
  ].join(" · ");
}

/** @param {TournamentView} view */
export function progressOf(view) {
  return progressText({ ...view, players: view.players.length, paired_rounds: view.rounds.length });
}

/**
 * For a board's calls. Both count from 1.
 * @param {number} round
 * @param {number} board
 */
export function boardPath(round, board) {
  return `/rounds/${round}/boards/${board}`;
}
