// What every view of a live game begins with.

import { playSound } from "../board/sounds.js";
import { refresh } from "../core/router.js";
import { followOnTelevision } from "../friends/television.js";
import { SIDES } from "../game/sides.js";
import { pairing } from "../game/words.js";
import { t } from "../i18n.js";
import { LiveGame } from "../live/live-game.js";
import { LiveSocket } from "../live/socket.js";
import { toast } from "../ui/toast.js";
import { Sitting } from "./sitting.js";
import { loadPlayStyles } from "./styles.js";

/** @import {Screen} from "../core/router.js" */
/** @import {GameView, Side} from "../protocol" */

/**
 * @param {Screen} screen
 * @param {{asSpectator?: boolean}} [options]
 */
export async function openSitting({ params, signal, setTitle }, options) {
  const [game] = await Promise.all([
    LiveGame.open(params.id, new LiveSocket(signal), signal, options),
    loadPlayStyles(),
  ]);
  signal.throwIfAborted();
  const sitting = new Sitting(game, signal);
  if (sitting.mine.length > 0) followOnTelevision(game.view.id);
  let before = game.view;
  sitting.onChange(() => {
    const { view, mine } = sitting;
    if (mine.some((side) => !view.players[side].seated)) {
      toast(t("ticket-seat-freed"));
      return void refresh();
    }
    const isMyTurn = view.mode === "link" && sitting.canMove;
    setTitle(isMyTurn ? t("game-your-turn") : pairing(view, mine));
    if (mine.length > 0 && needsAttention(before, view, mine)) playSound("notify");
    before = view;
  });
  return sitting;
}

/**
 * Whether the opponent has just arrived, or asked for something.
 * @param {GameView} before
 * @param {GameView} now
 * @param {readonly Side[]} mine
 */
function needsAttention(before, now, mine) {
  const offers = /** @type {const} */ ([
    "draw_offer",
    "takeback_offer",
    "rematch_offer",
    "rematch_refused_by",
  ]);
  return SIDES.some(
    (side) =>
      !mine.includes(side) &&
      (now.players[side].seated !== before.players[side].seated ||
        offers.some((offer) => now[offer] === side && before[offer] !== side)),
  );
}
