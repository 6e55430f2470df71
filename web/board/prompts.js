import { part } from "./elements.js";
import { t } from "./surroundings.js";
import { putAt } from "./picture.js";

/** @import { Place } from "./layout.js" */
/** @import { SquareName } from "./types.js" */
/** @import { Picture } from "./picture.js" */

/** What the board itself says: to screen readers, in a caption, and on the button that ends a capture. */
export class Prompts {
  #spoken = part("div", { className: "board-announcer", ariaLive: "polite" });
  #caption = part("p", { className: "board-caption", ariaHidden: "true", hidden: true });
  #done = part("button", { className: "board-done", type: "button", hidden: true });
  #hasExplainedStop = false;

  /** @param {Picture} picture */
  constructor(picture) {
    this.picture = picture;
    picture.field.append(this.#done, this.#caption);
    picture.element.append(this.#spoken);
  }

  /** Adds a line, so that a quick reply does not cut off the move before it. @param {string} text */
  announce(text) {
    this.#spoken.append(part("p", {}, text));
    if (this.#spoken.children.length > 3) this.#spoken.firstElementChild?.remove();
  }

  /**
   * Shows and speaks advice, at the edge farther from a square.
   * @param {string} text
   * @param {SquareName} square
   */
  advise(text, square) {
    this.#showCaption(text, square);
    this.announce(text);
  }

  /**
   * Offers "Listo" beside the end of a path, where it cannot cover the next landing square.
   * The first time, a caption says why the move has not ended.
   * @param {readonly SquareName[]} path
   * @param {() => void} onStop
   */
  offerStop(path, onStop) {
    this.#done.textContent = t("board-done");
    this.#done.onclick = onStop;
    this.#done.hidden = false;
    putAt(this.#done, this.#beside(path));
    if (!this.#hasExplainedStop) this.#showCaption(t("board-go-on-or-stop"), path[path.length - 1]);
    this.#hasExplainedStop = true;
  }

  get stopHasFocus() {
    return document.activeElement === this.#done;
  }

  clear() {
    this.#done.hidden = true;
    this.#caption.hidden = true;
  }

  /**
   * @param {string} text
   * @param {SquareName} square
   */
  #showCaption(text, square) {
    const { layout } = this.picture;
    this.#caption.textContent = text;
    this.#caption.classList.toggle("low", layout.placeOf(square).row < layout.size / 2);
    this.#caption.hidden = false;
  }

  /**
   * A square out of play, or where all are in play, the one just passed over.
   * @param {readonly SquareName[]} path
   * @returns {Place}
   */
  #beside(path) {
    const { layout } = this.picture;
    const [from, to] = path.slice(-2).map((square) => layout.placeOf(square));
    const column = to.column + Math.sign(from.column - to.column);
    if (layout.playsEverySquare) return { column, row: to.row + Math.sign(from.row - to.row) };
    return { column: to.column + (to.column < layout.size - 1 ? 1 : -1), row: to.row };
  }
}
