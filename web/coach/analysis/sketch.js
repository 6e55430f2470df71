// The arrows and circles of the position on the board, and drawing them: with the right mouse
// button at any time, or by taps, drags and keys while the pencil is out.

import { drawArrows } from "../../board/arrows.js";
import { Layout } from "../../board/layout.js";
import { fill, h, svg } from "../../core/dom.js";
import { t } from "../../i18n.js";
import { button, choiceGroup } from "../../ui/controls.js";
import { commentOf, shapesOf, toggled, wordsOf } from "./shapes.js";

/** @import {Tone} from "../../board/types.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Shape} from "./shapes.js" */

/** @type {Record<string, Tone>} */
const TONES = { G: "good", R: "bad", B: "info", Y: "hint" };

export class Sketch {
  #layer = h("div", { class: "board-layer board-arrows sketch", "aria-hidden": true });
  #colour = "G";
  /** The square that was tapped first. @type {string | undefined} */
  #from;
  #desk;

  /**
   * @param {Desk} desk
   * @param {AbortSignal} signal
   */
  constructor(desk, signal) {
    this.#desk = desk;
    const options = Object.keys(TONES).map((value) => {
      const name = h("span", { class: "visually-hidden" }, t("sketch-colour", { colour: value }));
      return { value, label: "", picture: h("span", { class: ["swatch", TONES[value]] }, name) };
    });
    /** @param {string} colour */
    const onchange = (colour) => (this.#colour = colour);
    const clear = { label: t("sketch-clear"), onclick: () => this.#set([]) };
    this.palette = h(
      "div",
      { class: "sketch-palette", hidden: true },
      choiceGroup({ legend: t("sketch-help"), options, value: this.#colour, onchange }),
      button({ ...clear, icon: "trash", kind: "quiet", iconOnly: true }),
    );
    desk.playback.board.element.querySelector(".board-field")?.append(this.#layer);
    for (const event of ["arrive", "edit", "turn"])
      desk.addEventListener(event, () => this.#draw());
    desk.addEventListener("leave", () => {
      this.#from = undefined;
      fill(this.#layer);
    });
    this.#takeRightButton(signal);
  }

  /** @param {boolean} isOut */
  setPencil(isOut) {
    this.palette.hidden = !isOut;
    this.#from = undefined;
    this.#desk.takeInput(
      isOut && {
        mode: "edit",
        onTap: (square) => this.#tap(square),
        onDrag: (from, to) => to && this.#toggle(from, to),
      },
    );
    this.#draw();
  }

  /** @param {string} square */
  #tap(square) {
    if (this.#from !== undefined) return this.#toggle(this.#from, square);
    this.#from = square;
    this.#draw();
  }

  /** @param {AbortSignal} signal */
  #takeRightButton(signal) {
    const { element } = this.#desk.playback.board;
    /** @type {string | undefined} */
    let from;
    /** @param {PointerEvent} event */
    const squareAt = ({ button, clientX, clientY }) => {
      const cell = button === 2 && document.elementFromPoint(clientX, clientY);
      return cell instanceof HTMLElement ? cell.dataset.square : undefined;
    };
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => (from = squareAt(event)));
    /** @param {PointerEvent} event */
    const release = (event) => {
      const to = squareAt(event);
      if (from && to) this.#toggle(from, to);
      from = undefined;
    };
    addEventListener("pointerup", release, { signal });
  }

  /** @param {...string} names the two squares */
  #toggle(...names) {
    const { squares } = this.#desk.view.board;
    const [from, to] = names.map((name) => squares.find((it) => it.name === name)?.algebraic ?? "");
    this.#from = undefined;
    this.#set(toggled(shapesOf(this.#desk.node.comment), { colour: this.#colour, from, to }));
  }

  /** @param {Shape[]} shapes */
  #set(shapes) {
    const { node } = this.#desk;
    node.comment = commentOf(wordsOf(node.comment), shapes);
    this.#desk.edited();
  }

  #draw() {
    const { view, node, bottom } = this.#desk;
    const layout = new Layout(view.board, bottom);
    const names = new Map(view.board.squares.map(({ algebraic, name }) => [algebraic, name]));
    /** @type {(square: string, kind: string) => Element} */
    const circle = (square, kind) => {
      const { column, row } = layout.placeOf(square);
      const ring = svg("circle", { cx: column + 0.5, cy: row + 0.5, r: 0.45 });
      return svg(
        "svg",
        { viewBox: `0 0 ${layout.size} ${layout.size}`, class: `ring ${kind}` },
        ring,
      );
    };
    /** @type {(shape: Shape) => Element[]} */
    const draw = ({ colour, ...ends }) => {
      const [from, to, tone] = [names.get(ends.from), names.get(ends.to), TONES[colour]];
      if (!from || !to) return [];
      return from === to
        ? [circle(from, tone)]
        : drawArrows(layout, [{ squares: [from, to], tone }]);
    };
    fill(
      this.#layer,
      shapesOf(node.comment).map(draw),
      this.#from && circle(this.#from, `${TONES[this.#colour]} begun`),
    );
  }
}
