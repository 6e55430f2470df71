import { putAt, squareOf } from "./picture.js";

/** @import { Place } from "./layout.js" */
/** @import { SquareName } from "./types.js" */
/** @import { Picture } from "./picture.js" */

/**
 * What an input mode does with gestures.
 * @typedef {object} Handler
 * @property {(square: SquareName) => void} tap
 * @property {(square: SquareName) => boolean} canGrab Whether a drag may start here.
 * @property {(square: SquareName) => HTMLElement | undefined} grab Starts a drag, and gives the piece to carry.
 * @property {(from: SquareName, to: Place) => void} release `to` may be off the board.
 * @property {() => void} [tapBetweenSquares]
 * @property {() => boolean} [cancel] Whether there was anything to cancel.
 * @property {() => void} redraw Puts the pieces and marks where they belong.
 */

/** A press that strays less than this many squares is a tap, however unsteady the finger. */
const DRAG_THRESHOLD = 0.22;
/** A click this soon after a press on a square is that press's echo. */
const ECHO_MS = 400;

/** Turns mouse, pen and touch into taps and drags. */
export class PointerInput {
  /** @type {{id: number, start: Place, square: SquareName | undefined, figure?: HTMLElement} | undefined} */
  #press;
  #releasedAt = -Infinity;

  /**
   * @param {Picture} picture
   * @param {() => Handler | undefined} handler
   */
  constructor(picture, handler) {
    this.picture = picture;
    this.handler = handler;
    const { grid } = picture;
    grid.addEventListener("pointerdown", (event) => this.#down(event));
    grid.addEventListener("pointermove", (event) => this.#move(event));
    grid.addEventListener("pointerup", (event) => this.#up(event));
    grid.addEventListener("pointercancel", () => this.abandon());
    grid.addEventListener("click", (event) => this.#click(event));
    // A click leaves the focus alone, so that the arrow keys keep stepping through the game.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    // The page scrolls under a finger, except one that lands on a piece to drag.
    grid.addEventListener("touchstart", (event) => this.#claimTouch(event), { passive: false });
  }

  abandon() {
    if (this.#end()?.figure) this.handler()?.redraw();
  }

  /** Screen readers and switches may click without pressing. @param {MouseEvent} event */
  #click(event) {
    const square = squareOf(event);
    if (square !== undefined && event.timeStamp - this.#releasedAt > ECHO_MS)
      this.handler()?.tap(square);
  }

  /** @param {TouchEvent} event */
  #claimTouch(event) {
    const square = this.#press?.square;
    if (square !== undefined && event.cancelable && this.handler()?.canGrab(square))
      event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary) return;
    this.abandon();
    if (event.button !== 0 || !this.handler()) return;
    const start = this.picture.pointAt(event);
    this.#press = {
      id: event.pointerId,
      start,
      square: this.picture.layout.squareAt(whole(start)),
    };
    // A press that assistive software makes up has no pointer to capture.
    if (event.pointerId >= 0) this.picture.grid.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId || press.square === undefined) return;
    const point = this.picture.pointAt(event);
    if (!press.figure) {
      const strayed = Math.hypot(point.column - press.start.column, point.row - press.start.row);
      if (strayed < DRAG_THRESHOLD || !this.handler()?.canGrab(press.square)) return;
      press.figure = this.handler()?.grab(press.square);
    }
    if (!press.figure) return;
    press.figure.classList.add("dragged");
    // Kept within the frame, or carrying a piece off the board would make the page scroll.
    /** @type {(value: number) => number} */
    const inside = (value) => Math.min(this.picture.layout.size - 0.9, Math.max(-0.1, value - 0.5));
    putAt(press.figure, { column: inside(point.column), row: inside(point.row) });
    const over = this.picture.layout.squareAt(whole(point));
    this.picture.flag("under-pointer", over === undefined ? [] : [over]);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#end();
    const place = whole(this.picture.pointAt(event));
    if (press.square !== undefined) this.#releasedAt = event.timeStamp;
    if (press.square === undefined) this.handler()?.tapBetweenSquares?.();
    else if (press.figure) this.handler()?.release(press.square, place);
    else if (this.picture.layout.squareAt(place) === press.square)
      this.handler()?.tap(press.square);
  }

  #end() {
    const press = this.#press;
    this.#press = undefined;
    press?.figure?.classList.remove("dragged");
    this.picture.flag("under-pointer", []);
    return press;
  }
}

/** @type {(point: Place) => Place} */
const whole = ({ column, row }) => ({ column: Math.floor(column), row: Math.floor(row) });
