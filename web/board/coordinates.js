// The letters and numbers on the frame.

import { part } from "./elements.js";

/** @import { Layout } from "./layout.js" */

/**
 * Files and ranks where squares are named by them. Where they are numbered, each square on the
 * edge has its number beside it, as in books.
 * @param {Layout} layout
 */
export function drawCoordinates(layout) {
  const last = layout.size - 1;
  const labels = layout.geometry.squares.flatMap(({ name }) => {
    const { column, row } = layout.placeOf(name);
    const [, letter, number] = /^(\D*)(.*)/.exec(name) ?? [];
    if (letter) {
      // Two rows and two columns between them hold every file and rank.
      const spare = layout.playsEverySquare ? 0 : 1;
      return [
        row >= last - spare && label("bottom", column, letter),
        column <= spare && label("left", row, number),
      ];
    }
    if (row === 0 || row === last) return label(row === 0 ? "top" : "bottom", column, name);
    return (column === 0 || column === last) && label(column === 0 ? "left" : "right", row, name);
  });
  return labels.filter((each) => each !== false);
}

/**
 * @param {"top" | "right" | "bottom" | "left"} edge
 * @param {number} index
 * @param {string} text
 */
function label(edge, index, text) {
  const element = part("span", { className: edge });
  // Drawn by the style sheet, so that a search of the page does not find it.
  element.dataset.label = text;
  element.style.setProperty("--index", String(index));
  return element;
}
