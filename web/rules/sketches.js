// Small scenes that show one rule each, on a patch of board whose a1 is played on.

import { playsEverySquare } from "../board/layout.js";

/**
 * @typedef {object} Sketch
 * @property {string} pieces `w` and `b` are men, `W` and `B` kings: "wc1 Bd2".
 * @property {string[]} [legal] White's moves, each as its squares: "c1 e3 c5".
 * @property {string[]} [illegal]
 * @property {string[]} [steps] Moves that would be legal with nothing to capture.
 * @property {string} [culprit]
 * @property {number} [size]
 * @property {boolean} [farRow] Whether the top row is the one that crowns.
 */

const CHAIN = "wc1 bd2 bd4";
const FORK = "wc1 bb2 bd2 bd4";
const BOTH_WAYS = "wc3 bd4 bb2";
const PAST_FAR_ROW = { pieces: "wa3 bb4 bd4", farRow: true };
const SHORT_STEPS = ["c3 b4", "c3 b2", "c3 d2"];
const SLIDES = ["c3 a5", "c3 a1", "c3 e1"];

/** @type {Record<string, Sketch | undefined>} */
const DIAGONAL = {
  step: { pieces: "wc3", legal: ["c3 b4", "c3 d4"] },
  chain: { pieces: CHAIN, legal: ["c1 e3 c5"] },
  "chain-straight": { pieces: "wa1 ba3 bc5", legal: ["a1 a5 e5"] },
  "king-is-safe": { pieces: "wb2 Bc3", illegal: ["b2 d4"] },
  crown: { pieces: "wb4 We5", legal: ["b4 c5"], farRow: true },
  "crown-goes-on": { ...PAST_FAR_ROW, legal: ["a3 c5 e3"] },
  blocked: { pieces: "ba5 wb4 wc3", culprit: "a5" },
  "capture-forced": { pieces: CHAIN, legal: ["c1 e3 c5"], illegal: ["c1 b2"] },
  "capture-may-stop": { pieces: CHAIN, legal: ["c1 e3"], illegal: ["c1 b2"] },
  "capture-huff": { pieces: "wc1 bd2 wa3", legal: ["a3 b4"], culprit: "c1" },
  "capture-optional": { pieces: "wc1 bd2", legal: ["c1 e3", "c1 b2"] },
  "men-capture-backward-no": { pieces: BOTH_WAYS, legal: ["c3 e5"], illegal: ["c3 a1"] },
  "men-capture-backward-yes": { pieces: BOTH_WAYS, legal: ["c3 e5", "c3 a1"] },
  "kings-short": { pieces: "Wc3 bd4", legal: ["c3 e5"], steps: SHORT_STEPS },
  "kings-long-capture": { size: 7, pieces: "Wc3 be5", legal: ["c3 g7"], steps: SHORT_STEPS },
  "kings-flying": { size: 7, pieces: "Wc3 be5", legal: ["c3 g7"], steps: SLIDES },
  "kings-flying-stop": {
    size: 7,
    pieces: "Wc3 be5",
    legal: ["c3 f6"],
    illegal: ["c3 g7"],
    steps: SLIDES,
  },
  "priority-free": { pieces: FORK, legal: ["c1 e3 c5", "c1 a3"] },
  "priority-most": { pieces: FORK, legal: ["c1 e3 c5"], illegal: ["c1 a3"] },
  "priority-most-then-kings": { pieces: "Wc1 bb2 Bd2", legal: ["c1 e3"], illegal: ["c1 a3"] },
  "priority-with-king": { pieces: "Wa3 bb4 wc1 bd2", legal: ["a3 c5"], illegal: ["c1 e3"] },
};

const CORNER = "wb1 bb2 bc3";
const CORNER_FORK = "wc1 bb1 bc2 bd3";
const ROOK_SLIDES = ["c3 a3", "c3 g3", "c3 c1"];

/** For a board played on every square. @type {Record<string, Sketch | undefined>} */
const STRAIGHT = {
  step: { pieces: "wc2", legal: ["c2 c3", "c2 b2", "c2 d2"] },
  chain: { pieces: CORNER, legal: ["b1 b3 d3"] },
  crown: { pieces: "wb4 Wd5", legal: ["b4 b5"], farRow: true },
  "crown-goes-on": { pieces: "wb3 bb4 Bc5", legal: ["b3 b5 d5"], farRow: true },
  "capture-forced": { pieces: CORNER, legal: ["b1 b3 d3"], illegal: ["b1 c1"] },
  "capture-may-stop": { pieces: CORNER, legal: ["b1 b3"], illegal: ["b1 c1"] },
  "capture-huff": { pieces: "wb1 bb2 wd2", legal: ["d2 d3"], culprit: "b1" },
  "capture-optional": { pieces: "wb1 bb2", legal: ["b1 b3", "b1 c1"] },
  "men-capture-backward-no": { pieces: "wc3 bc4 bc2", legal: ["c3 c5"], illegal: ["c3 c1"] },
  "men-capture-backward-yes": { pieces: "wc3 bc4 bc2", legal: ["c3 c5", "c3 c1"] },
  "kings-short": {
    pieces: "Wc3 bc4",
    legal: ["c3 c5"],
    steps: ["c3 b3", "c3 d3", "c3 c2"],
  },
  "kings-long-capture": {
    size: 7,
    pieces: "Wc3 bc5",
    legal: ["c3 c7"],
    steps: ["c3 b3", "c3 d3", "c3 c2"],
  },
  "kings-flying": { size: 7, pieces: "Wc3 bc5", legal: ["c3 c7"], steps: ROOK_SLIDES },
  "kings-flying-stop": {
    size: 7,
    pieces: "Wc3 bc5",
    legal: ["c3 c6"],
    illegal: ["c3 c7"],
    steps: ROOK_SLIDES,
  },
  "priority-free": { pieces: CORNER_FORK, legal: ["c1 c3 e3", "c1 a1"] },
  "priority-most": { pieces: CORNER_FORK, legal: ["c1 c3 e3"], illegal: ["c1 a1"] },
  "priority-most-then-kings": { pieces: "Wc1 bb1 Bc2", legal: ["c1 c3"], illegal: ["c1 a1"] },
};

export const SKETCH_SIZE = 5;

/** @type {Record<string, import("../protocol.js").PieceKind>} */
const KINDS = { w: "white-man", W: "white-king", b: "black-man", B: "black-king" };

/**
 * @param {string} name
 * @param {import("../protocol.js").BoardView} board
 */
export function sketchFor(name, board) {
  return (playsEverySquare(board) ? STRAIGHT : DIAGONAL)[name];
}

/** @param {Sketch} sketch */
export function piecesOf(sketch) {
  return Object.fromEntries(
    sketch.pieces.split(" ").map((word) => [word.slice(1), KINDS[word[0]]]),
  );
}
