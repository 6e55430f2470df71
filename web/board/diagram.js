import { part } from "./elements.js";
import { Layout } from "./layout.js";
import { Picture, pieceElement, setOf } from "./picture.js";

/** @import { Color, Geometry, Marks, PieceKind, Pieces } from "./types.js" */

/**
 * A still picture of a position, as wide as its parent. Without a label, screen readers skip it.
 * @param {object} diagram
 * @param {Geometry} diagram.geometry
 * @param {Pieces} diagram.pieces
 * @param {Marks} [diagram.marks]
 * @param {Color} [diagram.orientation]
 * @param {boolean} [diagram.numbers]
 * @param {string} [diagram.label]
 */
export function createDiagram({
  geometry,
  pieces,
  marks = {},
  orientation = "white",
  numbers = false,
  label,
}) {
  const picture = new Picture(new Layout(geometry, orientation));
  picture.setPieces(pieces);
  picture.setMarks(marks);
  picture.element.classList.add("diagram");
  picture.element.classList.toggle("numbered", numbers);
  picture.element.role = "img";
  if (label) picture.element.ariaLabel = label;
  else picture.element.ariaHidden = "true";
  return picture.element;
}

/**
 * A piece 1em wide, to stand beside text.
 * @param {PieceKind} kind
 * @param {string} [variant]
 */
export function pieceIcon(kind, variant) {
  const icon = part("span", { className: "piece-icon", ariaHidden: "true" }, pieceElement(kind));
  icon.dataset.set = setOf(variant);
  return icon;
}
