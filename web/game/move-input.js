// Hands the legal routes to the board, and finds out why any other was refused.

import { playSound } from "../board/sounds.js";
import { insist } from "../core/retry.js";
import { reportFailure } from "../ui/toast.js";

/** @import {MoveInput} from "../board/types.js" */
/** @import {ErrorDetail, PositionView} from "../protocol" */

/**
 * @param {PositionView} position a game will do
 * @param {object} handlers
 * @param {(action: string) => void} handlers.onAction a move, or the huff of a tapped culprit
 * @param {(refusal: ErrorDetail) => void} handlers.onRefusal `squares` are those to light up
 * @param {AbortSignal} handlers.signal
 * @returns {MoveInput}
 */
export function moveInput(position, { onAction, onRefusal, signal }) {
  const { rules, start_fen: fen, actions } = position;
  const game = { variant: rules.variant, rules: rules.house_rules, fen, actions };
  return {
    mode: "move",
    color: position.turn,
    routes: position.legal,
    discreet: position.entry === "blind",
    culprits: position.huffs,
    onMove: (route) => onAction(route.notation),
    onPick: (square) => onAction(`huff:${square}`),
    onIllegal: (attempt) => {
      playSound("refuse");
      insist("POST", "/api/position/refusal", { body: { ...game, attempt }, signal })
        .then(onRefusal)
        .catch(reportFailure);
    },
  };
}
