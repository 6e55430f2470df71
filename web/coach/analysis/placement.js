// Putting pieces on a board, for the editor and for searches.

import { pieceIcon } from "../../board/diagram.js";
import { h } from "../../core/dom.js";
import { t } from "../../i18n.js";
import { choiceGroup } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";

/** @import {BoardView, PieceKind} from "../../protocol" */
/** @typedef {PieceKind | "empty"} Content */

/** @type {PieceKind[]} */
export const KINDS = ["white-man", "white-king", "black-man", "black-king"];
/** @type {Content[]} */
const CONTENTS = [...KINDS, "empty"];
const LETTERS = "wWbBe";

/**
 * For an address, which unlike a FEN must hold a position that is not yet possible: `w14,B32`.
 * @param {Record<string, Content>} contents
 */
export function placementText(contents) {
  const parts = Object.entries(contents).map(([at, it]) => LETTERS[CONTENTS.indexOf(it)] + at);
  return parts.join();
}

/**
 * @param {string} text
 * @param {BoardView} board
 * @returns {Record<string, Content>}
 */
export function readPlacement(text, { squares }) {
  const parts = text.split(",").map((part) => [part.slice(1), CONTENTS[LETTERS.indexOf(part[0])]]);
  return Object.fromEntries(
    parts.filter(([at, it]) => it && squares.some(({ name }) => name === at)),
  );
}

/** @param {Record<string, Content>} contents */
export function piecesAmong(contents) {
  const pieces = Object.entries(contents).filter(([, content]) => content !== "empty");
  return /** @type {Record<string, PieceKind>} */ (Object.fromEntries(pieces));
}

/**
 * The same pieces on another board of the same size, in a mirror if it plays on the other colour.
 * @template {Content} Kind
 * @param {Record<string, Kind>} contents
 * @param {BoardView} from
 * @param {BoardView} to
 * @returns {Record<string, Kind> | undefined}
 */
export function carried(contents, from, to) {
  if (from.size !== to.size || from.squares.length !== to.squares.length) return undefined;
  /** @type {(file: number, rank: number) => string | undefined} */
  const nameAt = (file, rank) =>
    to.squares.find((it) => it.file === file && it.rank === rank)?.name;
  const placed = from.squares.filter(({ name }) => name in contents);
  return Object.fromEntries(
    placed.map(({ name, file, rank }) => [
      nameAt(file, rank) ?? nameAt(to.size - 1 - file, rank),
      contents[name],
    ]),
  );
}

/**
 * A board's input, for painting with a brush and carrying pieces about.
 * @template {Content} Kind
 * @param {() => {contents: Record<string, Kind>, brush: Kind | "eraser"}} now
 * @param {(contents: Record<string, Kind>) => void} set
 * @returns {import("../../board/types.js").EditInput}
 */
export function painting(now, set) {
  return {
    mode: "edit",
    // A second tap with the same brush takes the piece away.
    onTap(square) {
      const { contents, brush } = now();
      const { [square]: before, ...others } = contents;
      set(brush === "eraser" || brush === before ? others : { ...others, [square]: brush });
    },
    onDrag(from, to) {
      const { [from]: piece, ...others } = now().contents;
      set(to ? { ...others, [to]: piece } : others);
    },
  };
}

/**
 * @template {Content | "eraser"} Brush
 * @param {object} palette
 * @param {Brush[]} palette.brushes the first is chosen
 * @param {string} palette.variant
 * @param {(brush: Brush) => unknown} palette.onchange
 */
export function createPalette({ brushes, variant, onchange }) {
  const options = brushes.map((value) => {
    const label = value === "empty" ? t("search-empty") : t("editor-brush", { brush: value });
    const kind = KINDS.find((each) => each === value);
    const picture = kind ? pieceIcon(kind, variant) : icon(value === "empty" ? "expand" : "close");
    const name = h("span", { class: "visually-hidden" }, label);
    return { value, label: "", picture: h("span", { title: label }, picture, name) };
  });
  return choiceGroup({ legend: t("editor-palette"), options, value: brushes[0], onchange });
}
