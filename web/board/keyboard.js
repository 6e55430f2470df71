import { t } from "./surroundings.js";
import { squareOf } from "./picture.js";

/** @import { Handler } from "./pointer.js" */
/** @import { PieceKind, SquareName } from "./types.js" */
/** @import { Picture } from "./picture.js" */

const FAR = 99;
/** Playing squares right, and rows down. @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

/** What a sighted player learns from a square's marks, by class. */
const MARK_MESSAGES = {
  target: "board-mark-target",
  obliged: "board-mark-obliged",
  pickable: "board-mark-pickable",
  lit: "board-mark-lit",
};

/** @type {(piece: PieceKind) => string} */
export const pieceName = (piece) => t("board-piece", { piece });

/** Makes the board an ARIA grid of its playing squares, with one tab stop that the arrow keys move. */
export class KeyboardInput {
  /** @type {SquareName} */
  #cursor = "";

  /**
   * @param {Picture} picture
   * @param {() => Handler | undefined} handler
   */
  constructor(picture, handler) {
    this.picture = picture;
    this.handler = handler;
    picture.grid.role = "grid";
    picture.grid.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || !this.#press(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    picture.grid.addEventListener("focusin", (event) =>
      this.#moveCursor(squareOf(event) ?? this.#cursor),
    );
  }

  /** Gives roles to newly drawn squares. */
  adoptCells() {
    const { grid, cells } = this.picture;
    grid.ariaLabel = t("board-label", { side: this.picture.layout.bottom });
    for (const row of grid.children) {
      row.role = "row";
      for (const cell of row.children)
        cell.role = cell.hasAttribute("data-square") ? "gridcell" : "none";
    }
    const names = [...cells.keys()];
    this.#moveCursor(
      cells.has(this.#cursor) ? this.#cursor : names[Math.floor(names.length * 0.66)],
    );
  }

  /** Names each square after what is on it now. */
  describeCells() {
    for (const [square, cell] of this.picture.cells) {
      const piece = this.picture.pieces[square];
      const marks = Object.entries(MARK_MESSAGES).filter(([mark]) => cell.classList.contains(mark));
      const words = [
        square,
        piece ? pieceName(piece) : t("board-empty"),
        ...marks.map(([, id]) => t(id)),
      ];
      cell.ariaLabel = words.join(", ");
      cell.ariaSelected = cell.classList.contains("selected") ? "true" : null;
    }
  }

  focus() {
    this.picture.cells.get(this.#cursor)?.focus({ preventScroll: true });
  }

  /** Whether the key meant something here. @param {string} key */
  #press(key) {
    const step = STEPS[key];
    if (step) {
      this.#moveCursor(this.picture.layout.neighbour(this.#cursor, ...step));
      this.focus();
      return true;
    }
    if (key === "Enter" || key === " ") {
      this.handler()?.tap(this.#cursor);
      return true;
    }
    return key === "Escape" && (this.handler()?.cancel?.() ?? false);
  }

  /** @param {SquareName} cursor */
  #moveCursor(cursor) {
    this.#cursor = cursor;
    for (const [square, cell] of this.picture.cells) cell.tabIndex = square === cursor ? 0 : -1;
  }
}
