/** @import { Color, Geometry, SquareName } from "./types.js" */
/** @typedef {{column: number, row: number}} Place Counted from the top left of the screen. */

/** @type {(geometry: Geometry) => boolean} */
export const playsEverySquare = ({ size, squares }) => squares.length === size ** 2;

/** @type {(geometry: Geometry) => boolean} */
export const playsOnDark = ({ squares: [{ file, rank }], a1_dark }) =>
  ((file + rank) % 2 === 0) === a1_dark;

/** Where each square falls on the screen, for one side's view of a board. */
export class Layout {
  /** @type {Map<SquareName, Place>} */
  #places = new Map();
  /** @type {Map<string, SquareName>} */
  #names = new Map();

  /**
   * @param {Geometry} geometry
   * @param {Color} bottom
   */
  constructor(geometry, bottom) {
    this.geometry = geometry;
    this.bottom = bottom;
    this.size = geometry.size;
    this.playsEverySquare = playsEverySquare(geometry);
    const last = this.size - 1;
    for (const { name, file, rank } of geometry.squares) {
      const [column, row] = bottom === "white" ? [file, last - rank] : [last - file, rank];
      this.#places.set(name, { column, row });
      this.#names.set(`${column},${row}`, name);
    }
  }

  /** @param {SquareName} square */
  placeOf(square) {
    const place = this.#places.get(square);
    if (!place) throw new RangeError(`square ${square} is not on this board`);
    return place;
  }

  /** @param {Place} place */
  squareAt({ column, row }) {
    return this.#names.get(`${column},${row}`);
  }

  /** @param {Place} place */
  contains({ column, row }) {
    return Math.min(column, row) >= 0 && Math.max(column, row) < this.size;
  }

  /** @param {Place} place */
  isDark(place) {
    if (this.playsEverySquare) return false;
    // Either way up, a square of a1's colour is at the bottom left.
    return ((this.size - 1 - place.row + place.column) % 2 === 0) === this.geometry.a1_dark;
  }

  /**
   * The playing square reached by going so many playing squares right and rows down, stopping at the edge.
   * Going down a chequered board zigzags, so that going up again returns to the same square.
   * @param {SquareName} square
   * @param {number} right
   * @param {number} down
   */
  neighbour(square, right, down) {
    const stride = this.playsEverySquare ? 1 : 2;
    const from = this.placeOf(square);
    const row = clamp(from.row + down, this.size - 1);
    const column = stride * clamp(Math.floor(from.column / stride) + right, this.size / stride - 1);
    return this.squareAt({ column, row }) ?? this.squareAt({ column: column + 1, row }) ?? square;
  }
}

/** @type {(value: number, highest: number) => number} */
const clamp = (value, highest) => Math.min(highest, Math.max(0, value));
