// Arrows and circles are kept in a move's comment, as `[%cal Gc3d4]` and `[%csl Re5]`, which is how
// other programs write them in PDN. A letter gives the colour, and squares are algebraic.

/** @typedef {{colour: string, from: string, to: string}} Shape a circle if both squares are one */

const COMMAND = /\s*\[%c[as]l\s+([^\]]*)\]/g;
const SHAPE = /([GRBY])([a-l]\d{1,2})([a-l]\d{1,2})?/g;

/** @param {string} comment */
export function wordsOf(comment) {
  return comment.replace(COMMAND, "").trim();
}

/**
 * @param {string} comment
 * @returns {Shape[]}
 */
export function shapesOf(comment) {
  const lists = [...comment.matchAll(COMMAND)].map(([, list]) => list).join();
  return [...lists.matchAll(SHAPE)].map(([, colour, from, to]) => ({
    colour,
    from,
    to: to ?? from,
  }));
}

/**
 * @param {string} words
 * @param {Shape[]} shapes
 */
export function commentOf(words, shapes) {
  const circles = shapes.filter(({ from, to }) => from === to).map((it) => it.colour + it.from);
  const arrows = shapes
    .filter(({ from, to }) => from !== to)
    .map((it) => it.colour + it.from + it.to);
  const lines = [words, circles.length && `[%csl ${circles}]`, arrows.length && `[%cal ${arrows}]`];
  return lines.filter(Boolean).join("\n");
}

/**
 * Drawing a shape again rubs it out, or changes its colour.
 * @param {Shape[]} shapes
 * @param {Shape} shape
 */
export function toggled(shapes, shape) {
  /** @param {Shape} other */
  const isThere = ({ from, to }) => from === shape.from && to === shape.to;
  const others = shapes.filter((other) => !isThere(other));
  return shapes.find(isThere)?.colour === shape.colour ? others : [...others, shape];
}
