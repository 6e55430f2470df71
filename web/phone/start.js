// A picture of the default game's start. A browser test compares it with the real one.

/** @import {Geometry, Pieces} from "../board/types.js" */

const squares = Array.from({ length: 32 }, (_, index) => {
  const rank = Math.floor(index / 4);
  const file = 7 - (rank % 2) - 2 * (index % 4);
  return { name: String(index + 1), algebraic: `${"abcdefgh"[file]}${rank + 1}`, file, rank };
});

/** @type {{geometry: Geometry, pieces: Pieces}} */
export const START = {
  geometry: { size: 8, a1_dark: false, squares },
  pieces: Object.fromEntries([
    ...squares.slice(0, 12).map(({ name }) => [name, "white-man"]),
    ...squares.slice(20).map(({ name }) => [name, "black-man"]),
  ]),
};
