import { shape } from "./elements.js";

/** @import { Layout } from "./layout.js" */
/** @import { Arrow } from "./types.js" */

// In squares.
const TAIL_GAP = 0.24;
const HEAD_LENGTH = 0.36;
const HEAD_HALF_WIDTH = 0.23;
const SHAFT_HALF_WIDTH = 0.075;

/**
 * One picture an arrow, the first arrow on top.
 * @param {Layout} layout
 * @param {readonly Arrow[]} arrows
 */
export function drawArrows(layout, arrows) {
  return arrows
    .filter((arrow) => arrow.squares.length > 1)
    .map((arrow) => drawArrow(layout, arrow))
    .reverse();
}

/**
 * The squares whose names, in their top left corners, some arrow runs through.
 * @param {Layout} layout
 * @param {readonly Arrow[]} arrows
 */
export function crossedNames(layout, arrows) {
  const legs = arrows.flatMap(({ squares }) =>
    squares.slice(1).map((to, index) => [squares[index], to].map((end) => layout.placeOf(end))),
  );
  return legs.flatMap((ends) => {
    const [top, bottom] = ends.sort((one, other) => one.row - other.row);
    const length = bottom.row - top.row;
    if (bottom.column - top.column !== length) return [];
    const places = Array.from({ length }, (_, back) => ({
      column: bottom.column - back,
      row: bottom.row - back,
    }));
    return places.flatMap((place) => layout.squareAt(place) ?? []);
  });
}

/**
 * @param {Layout} layout
 * @param {Arrow} arrow
 */
function drawArrow(layout, { squares, tone = "hint", faint = false }) {
  const points = squares.map((square) => {
    const { column, row } = layout.placeOf(square);
    return { x: column + 0.5, y: row + 0.5 };
  });
  const [first, second] = points;
  const [beforeLast, last] = points.slice(-2);
  const start = offset(first, second, TAIL_GAP, 0);
  /** @type {(back: number, aside: number) => string} */
  const nearTip = (back, aside) => offset(last, beforeLast, back - 0.08, aside);
  const bends = points.slice(1, -1).map(({ x, y }) => `${x},${y}`);
  const shaft = `M${[start, ...bends, nearTip(HEAD_LENGTH - 0.02, 0)].join(" ")}`;
  const head = `M${nearTip(0, 0)} ${nearTip(HEAD_LENGTH, HEAD_HALF_WIDTH)} ${nearTip(HEAD_LENGTH, -HEAD_HALF_WIDTH)}Z`;
  const cross = `M${last.x - 0.2},${last.y - 0.2}l0.4,0.4m0,-0.4l-0.4,0.4`;
  /** @type {(layer: string, margin: number) => Element} */
  const paint = (layer, margin) => {
    /** @type {(d: string, width: number) => Element} */
    const line = (d, width) => shape("path", { d, fill: "none", "stroke-width": width + margin });
    const parts =
      tone === "barred"
        ? [line(shaft, SHAFT_HALF_WIDTH), line(cross, 2 * SHAFT_HALF_WIDTH)]
        : [
            line(shaft, 2 * SHAFT_HALF_WIDTH),
            shape("path", { d: head, "stroke-width": 0.02 + margin }),
          ];
    return shape("g", { class: layer }, ...parts);
  };
  return shape(
    "svg",
    {
      viewBox: `0 0 ${layout.size} ${layout.size}`,
      class: `arrow ${tone}${faint ? " faint" : ""}`,
    },
    paint("arrow-edge", 0.045),
    paint("arrow-body", 0),
  );
}

/**
 * The point so far from `from` toward `to`, and so far to the side, as "x,y".
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 * @param {number} ahead
 * @param {number} aside
 */
function offset(from, to, ahead, aside) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return `${from.x + cos * ahead - sin * aside},${from.y + sin * ahead + cos * aside}`;
}
