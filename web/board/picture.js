import { crossedNames, drawArrows } from "./arrows.js";
import { drawCoordinates } from "./coordinates.js";
import { part } from "./elements.js";
import { playsOnDark } from "./layout.js";

/** @import { Layout, Place } from "./layout.js" */
/** @import { Marks, PieceKind, Pieces, SquareName } from "./types.js" */

/** These are traditionally played with red and white pieces on green squares. */
const RED_SET_VARIANTS = ["english"];

/** @type {(variant: string | undefined) => string} */
export const setOf = (variant) => (RED_SET_VARIANTS.includes(variant ?? "") ? "red" : "classic");

/** @type {(kind: PieceKind) => HTMLElement} */
export const pieceElement = (kind) => part("span", { className: `piece ${kind}` });

/** @type {(place: Place) => string} */
export const translation = ({ column, row }) => `${column * 100}% ${row * 100}%`;

/** @type {(element: HTMLElement, place: Place) => void} */
export const putAt = (element, place) => {
  element.style.translate = translation(place);
};

/** The playing square that an event happened on. @param {Event} event */
export const squareOf = ({ target }) =>
  target instanceof HTMLElement ? target.dataset.square : undefined;

/** The picture of a position, shared by the live board and by diagrams. It takes no input. */
export class Picture {
  /** @type {Map<SquareName, HTMLElement>} */
  cells = new Map();
  /** @type {Pieces} */
  pieces = {};
  /** @type {Map<SquareName, HTMLElement>} */
  #figures = new Map();
  /** @type {Marks} */
  #marks = {};

  grid = part("div", { className: "board-grid" });
  #figureLayer = part("div", { className: "board-layer", ariaHidden: "true" });
  #arrowLayer = part("div", { className: "board-layer board-arrows", ariaHidden: "true" });
  #coordinates = part("div", { className: "board-coordinates", ariaHidden: "true" });
  field = part(
    "div",
    { className: "board-field" },
    this.grid,
    this.#coordinates,
    this.#figureLayer,
    this.#arrowLayer,
  );
  element = part("div", {}, part("div", { className: "board-frame" }), this.field);

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.element.classList.add("wooden-board");
    this.setLayout(layout);
  }

  /** Redraws the squares, keeping the pieces and marks. @param {Layout} layout */
  setLayout(layout) {
    this.layout = layout;
    this.element.style.setProperty("--size", String(layout.size));
    this.element.dataset.set = setOf(layout.geometry.variant);
    this.element.dataset.orientation = layout.bottom;
    this.element.classList.toggle("every-square", layout.playsEverySquare);
    this.element.classList.toggle(
      "on-light",
      layout.playsEverySquare || !playsOnDark(layout.geometry),
    );
    this.#coordinates.replaceChildren(...drawCoordinates(layout));
    this.cells.clear();
    const indices = [...Array(layout.size).keys()];
    this.grid.replaceChildren(
      ...indices.map((row) =>
        part("div", {}, ...indices.map((column) => this.#cell({ column, row }))),
      ),
    );
    this.setPieces(this.pieces);
    this.setMarks({});
  }

  /** @param {Place} place */
  #cell(place) {
    const cell = part("div", {
      className: `board-cell ${this.layout.isDark(place) ? "dark" : "light"}`,
    });
    // Each square is cut from its own part of the veneer.
    const cut = place.row * 13 + place.column + 1;
    cell.style.backgroundPosition = `${(cut * 37) % 101}% ${(cut * cut * 29) % 97}%`;
    const square = this.layout.squareAt(place);
    if (square !== undefined) {
      cell.dataset.square = square;
      this.cells.set(square, cell);
    }
    return cell;
  }

  /** @param {Pieces} pieces */
  setPieces(pieces) {
    this.pieces = { ...pieces };
    this.#figures.clear();
    for (const [square, cell] of this.cells) {
      const piece = pieces[square];
      if (!piece) {
        delete cell.dataset.piece;
        continue;
      }
      cell.dataset.piece = piece;
      const figure = pieceElement(piece);
      putAt(figure, this.layout.placeOf(square));
      this.#figures.set(square, figure);
    }
    this.#figureLayer.replaceChildren(...this.#figures.values());
  }

  /** The drawn piece whose home is a square, wherever it is being carried. @param {SquareName} square */
  figure(square) {
    return this.#figures.get(square);
  }

  /** @param {Marks} changes */
  setMarks(changes) {
    this.#marks = { ...this.#marks, ...changes };
    const { lastMove = [], lit = [], litTone = "hint", arrows = [] } = this.#marks;
    this.flag("last-move", lastMove);
    this.flag("lit", lit);
    this.flag("named", [...lastMove, ...lit, ...arrows.flatMap(({ squares }) => squares)]);
    this.flag("crossed", crossedNames(this.layout, arrows));
    this.element.dataset.litTone = litTone;
    this.#arrowLayer.replaceChildren(...drawArrows(this.layout, arrows));
  }

  /**
   * Gives a class to these squares and takes it from the rest.
   * @param {string} name
   * @param {readonly SquareName[]} squares
   */
  flag(name, squares) {
    for (const [square, cell] of this.cells) cell.classList.toggle(name, squares.includes(square));
  }

  /** Fades the pieces that a capture has jumped so far. @param {readonly SquareName[]} squares */
  fade(squares) {
    for (const [square, figure] of this.#figures)
      figure.classList.toggle("jumped", squares.includes(square));
  }

  /**
   * A point of the window, in squares from the board's top left corner.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {Place}
   */
  pointAt({ clientX, clientY }) {
    const box = this.field.getBoundingClientRect();
    const { size } = this.layout;
    return {
      column: ((clientX - box.left) / box.width) * size,
      row: ((clientY - box.top) / box.height) * size,
    };
  }
}
