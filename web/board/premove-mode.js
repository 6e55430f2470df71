import { pieceName } from "./keyboard.js";
import { t } from "./surroundings.js";

/** @import { Handler } from "./pointer.js" */
/** @import { PremoveInput, SquareName } from "./types.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Prompts } from "./prompts.js" */

/**
 * Marks a piece and a square while it is the other side's turn. Nothing moves.
 * @param {Picture} picture
 * @param {Prompts} prompts
 * @param {PremoveInput} input
 * @returns {Handler}
 */
export function premoveMode(picture, prompts, { color, squares, onChange }) {
  /** @param {SquareName} square */
  const isOwn = (square) => Boolean(picture.pieces[square]?.startsWith(color));
  const held = squares.length === 1 ? squares[0] : undefined;
  const cancel = () => {
    if (squares.length > 0) onChange([]);
    return squares.length > 0;
  };
  const redraw = () => {
    picture.setPieces(picture.pieces);
    picture.flag("premove", squares);
    picture.flag("grabbable", Object.keys(picture.pieces).filter(isOwn));
  };
  return {
    tap(square) {
      if (!isOwn(square)) return held ? onChange([held, square]) : void cancel();
      if (squares[0] === square) return void cancel();
      prompts.announce(t("board-selected", { piece: pieceName(picture.pieces[square]), square }));
      onChange([square]);
    },
    canGrab: isOwn,
    grab: (square) => picture.figure(square),
    release(from, place) {
      redraw();
      const to = picture.layout.squareAt(place);
      onChange(to === undefined || to === from ? [] : [from, to]);
    },
    cancel,
    redraw,
  };
}
