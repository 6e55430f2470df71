// A player's place at the table: colour, name, the pieces won, and the clock.

import { pieceIcon } from "../board/diagram.js";
import { fill, h, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { otherSide } from "./sides.js";

/** @import {PieceKind, Pieces, Setting, Side, Standing} from "../protocol" */
/**
 * @typedef {object} PlateFacts
 * @property {Side} side
 * @property {string} name
 * @property {string} [note] a level, a rating
 * @property {"connected" | "away"} [presence]
 * @property {string} [variant] chooses the pieces' colours
 * @property {boolean} [isToMove]
 * @property {readonly PieceKind[]} [captured] the opponent's pieces that this side has won
 * @property {number} [wins] in a run of rematches
 */

/** @param {Node} [clock] */
export function createPlate(clock) {
  const colour = h("span", { class: "plate-colour", "aria-hidden": true });
  const name = h("bdi", { class: "plate-name" });
  const note = h("span", { class: "plate-note" });
  const tray = h("span", { class: "plate-tray", role: "img" });
  const wins = h("span", { class: "plate-wins", role: "img" });
  const text = h(
    "div",
    { class: "plate-text" },
    h("div", {}, name, wins),
    h("div", {}, note, tray),
  );
  const element = h("div", { class: "plate" }, colour, text, clock);
  let drawn = "";

  /** @param {PlateFacts} facts */
  function update(facts) {
    const { side, variant, captured = [] } = facts;
    element.dataset.side = side;
    element.dataset.presence = facts.presence ?? "";
    element.classList.toggle("to-move", Boolean(facts.isToMove));
    setText(name, facts.name);
    setText(note, facts.note ?? "");
    wins.hidden = facts.wins === undefined;
    setText(wins, String(facts.wins ?? 0));
    wins.ariaLabel = wins.title = t("game-wins", { count: facts.wins ?? 0 });
    const pictures = [side, variant, ...captured].join();
    if (pictures === drawn) return;
    drawn = pictures;
    fill(colour, pieceIcon(`${side}-man`, variant));
    tray.hidden = captured.length === 0;
    tray.ariaLabel = tray.title = t("game-captured", { count: captured.length });
    fill(
      tray,
      captured.map((kind) => h("span", {}, pieceIcon(kind, variant))),
      h("b", {}, captured.length),
    );
  }

  return { element, update };
}

/**
 * The pieces that `side` had won by the time that the board held `pieces`.
 * @param {Pick<Setting, "start_pieces"> & Pick<Standing, "lost">} game
 * @param {Pieces} pieces
 * @param {Side} side
 */
export function capturedBy({ start_pieces, lost }, pieces, side) {
  const victim = otherSide(side);
  /** @param {Pieces} position */
  const count = (position) =>
    Object.values(position).filter((kind) => kind.startsWith(victim)).length;
  return lost[victim].slice(0, count(start_pieces) - count(pieces));
}
