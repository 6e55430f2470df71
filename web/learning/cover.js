import { createDiagram } from "../board/diagram.js";

const SMALLEST = 5;

/**
 * A close-up of the part of the board where a lesson begins.
 * @param {import("./protocol.js").LessonView} lesson
 * @param {boolean} showsMove Off where the move is the riddle.
 */
export function coverOf({ rules, board, cover, exercises }, showsMove) {
  /** @type {string[]} */
  const route = exercises[0].line[0].match(/[a-l]?\d+/g) ?? [];
  const visited = board.squares.filter(({ name }) => route.includes(name));
  const [files, ranks] = [visited.map(({ file }) => file), visited.map(({ rank }) => rank)];
  const size = Math.max(
    SMALLEST,
    ...[files, ranks].map((all) => Math.max(...all) - Math.min(...all) + 1),
  );
  const [left, bottom] = [files, ranks].map((all) => {
    const centred = Math.round((Math.min(...all) + Math.max(...all) - (size - 1)) / 2);
    return Math.min(board.size - size, Math.max(0, centred));
  });
  const squares = board.squares
    .map((square) => ({ ...square, file: square.file - left, rank: square.rank - bottom }))
    .filter(({ file, rank }) => Math.min(file, rank) >= 0 && Math.max(file, rank) < size);
  const keepsColours = (left + bottom) % 2 === 0;
  return createDiagram({
    geometry: { size, squares, a1_dark: board.a1_dark === keepsColours, variant: rules.variant },
    pieces: cover,
    marks: showsMove
      ? { arrows: [{ squares: route }], lit: route.length === 1 ? route : [], litTone: "bad" }
      : {},
  });
}
