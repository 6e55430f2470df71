// The last round's games on screens, as they are played.

import { ApiError, isAbort } from "../core/api.js";
import { h } from "../core/dom.js";
import { childController, sleep } from "../core/time.js";
import { t } from "../i18n.js";
import { LiveGame } from "../live/live-game.js";
import { LiveSocket } from "../live/socket.js";
import { liveCard } from "./live-card.js";

/** @import {LiveTournament} from "./live-tournament.js" */

const RETRY_MS = 3000;

/** @param {LiveTournament} tournament */
export function liveBoards(tournament) {
  const socket = new LiveSocket(tournament.signal);
  const cards = h("ol", { class: "card-grid live-boards" });
  const none = h("p", { class: "muted no-games" }, t("tournament-no-live-games"));
  /** @type {Map<string, AbortController>} */
  const shown = new Map();

  /** @type {(id: string, board: number, signal: AbortSignal) => Promise<void>} */
  const add = async (id, board, signal) => {
    const game = await openWhenPossible(id, socket, signal);
    if (!game || signal.aborted) return;
    const card = liveCard(game, signal, { board });
    card.dataset.board = String(board);
    const later = [...cards.querySelectorAll("li")].find((it) => Number(it.dataset.board) > board);
    cards.insertBefore(card, later ?? null);
    signal.addEventListener("abort", () => card.remove());
  };
  tournament.follow(() => {
    /** @type {Map<string, number>} */
    const wanted = new Map();
    for (const [index, { game, result, reported }] of (
      tournament.view.rounds.at(-1) ?? []
    ).entries()) {
      // Not those that were played on wood after all, or overruled.
      if (game && result === reported) wanted.set(game, index + 1);
    }
    for (const [id, following] of shown) if (!wanted.has(id) && shown.delete(id)) following.abort();
    for (const [id, board] of wanted) {
      if (shown.has(id)) continue;
      const following = childController(tournament.signal);
      shown.set(id, following);
      void add(id, board, following.signal);
    }
    none.hidden = wanted.size > 0;
  });
  return h("div", {}, cards, none);
}

/**
 * Gives nothing if the game has been cancelled.
 * @param {string} id
 * @param {LiveSocket} socket
 * @param {AbortSignal} signal
 */
async function openWhenPossible(id, socket, signal) {
  while (!signal.aborted) {
    try {
      return await LiveGame.open(id, socket, signal, { asSpectator: true });
    } catch (error) {
      if (isAbort(error) || (error instanceof ApiError && error.status === 404)) return;
      await sleep(RETRY_MS);
    }
  }
}
