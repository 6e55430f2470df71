// The diagrams of the rules screens, in the colours of the variant that they explain.

import { createDiagram } from "../board/diagram.js";
import { playsEverySquare, playsOnDark } from "../board/layout.js";
import { piecesOf, SKETCH_SIZE, sketchFor } from "./sketches.js";

/** @import { Arrow, Tone } from "../board/types.js" */
/** @import { RulesOptions } from "../protocol.js" */

/**
 * @param {RulesOptions} setting
 * @param {{numbers?: boolean, label?: string}} [options]
 */
export function startFigure({ board, rules, start_pieces: pieces }, options) {
  return createDiagram({ geometry: { ...board, variant: rules.variant }, pieces, ...options });
}

/**
 * A named sketch, or nothing if there is none for this kind of board.
 * @param {string} name
 * @param {RulesOptions} setting
 */
export function sketchFigure(name, { board, rules }) {
  const sketch = sketchFor(name, board);
  if (!sketch) return undefined;
  const size = sketch.size ?? SKETCH_SIZE;
  const squares = Array.from({ length: size * size }, (_, index) => {
    const [file, rank] = [index % size, Math.floor(index / size)];
    return { name: `${"abcdefg"[file]}${rank + 1}`, file, rank };
  }).filter(({ file, rank }) => playsEverySquare(board) || (file + rank) % 2 === 0);
  /** @type {(routes: string[] | undefined, tone: Tone) => Arrow[]} */
  const arrows = (routes, tone) =>
    (routes ?? []).map((route) => ({ squares: route.split(" "), tone }));
  const figure = createDiagram({
    geometry: { size, squares, a1_dark: playsOnDark(board), variant: rules.variant },
    pieces: piecesOf(sketch),
    marks: {
      arrows: [
        ...arrows(sketch.legal, "good"),
        ...arrows(sketch.steps, "good"),
        ...arrows(sketch.illegal, "barred"),
      ],
      lit: sketch.culprit ? [sketch.culprit] : [],
      litTone: "bad",
    },
  });
  figure.classList.add("sketch");
  return figure;
}
