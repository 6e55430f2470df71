// The two simple input modes. Entering a move is in move-mode.js.

/** @import { Handler } from "./pointer.js" */
/** @import { EditInput, PickInput } from "./types.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @param {Picture} picture
 * @param {PickInput} input
 * @returns {Handler}
 */
export function pickMode(picture, input) {
  return {
    tap(square) {
      if (input.squares.includes(square)) input.onPick(square);
    },
    canGrab: () => false,
    grab: () => undefined,
    release() {},
    redraw: () => picture.flag("pickable", input.squares),
  };
}

/**
 * @param {Picture} picture
 * @param {EditInput} input
 * @returns {Handler}
 */
export function editMode(picture, input) {
  const redraw = () => picture.setPieces(picture.pieces);
  return {
    tap: (square) => input.onTap(square),
    canGrab: (square) => square in picture.pieces,
    grab: (square) => picture.figure(square),
    release(from, place) {
      redraw();
      const to = picture.layout.contains(place) ? picture.layout.squareAt(place) : null;
      if (to !== undefined && to !== from) input.onDrag(from, to);
    },
    redraw,
  };
}
