// Which sentences describe what a variant does beyond the house rules' keys. Each word names a message.

/**
 * @typedef {object} Traits
 * @property {string[]} draws `guide-draw-*`
 * @property {string} [drawNote] `guide-draw-*`
 * @property {string} [goal] A key of `guide-goal`.
 * @property {string[]} [capture] `guide-capture-*`
 * @property {string[]} [king] `guide-king-*`
 * @property {"italian" | "czech" | "frisian"} [priority] A law that no house rule names.
 * @property {"as-king" | "passes"} [crowning] Where it does not follow from capturing backward.
 * @property {number} [quietMoves] For the draws that count moves.
 */

/** @type {Traits} */
const ENGLISH = { draws: ["third-repetition", "quiet"], quietMoves: 40 };
/** @type {Traits} */
const SPANISH = { draws: ["third-repetition", "quiet", "spanish-ending"], quietMoves: 20 };
/** @type {Traits} */
const RUSSIAN = {
  draws: ["third-repetition", "quiet", "russian-kings", "russian-balance", "russian-short"],
  quietMoves: 15,
};
/** @type {Traits} */
const INTERNATIONAL = {
  draws: ["third-repetition", "quiet", "three-pieces", "two-pieces"],
  quietMoves: 25,
};
/** @type {Traits} */
const FRISIAN = {
  draws: ["frisian-two-kings", "frisian-one-king"],
  drawNote: "no-repetition",
  capture: ["straight"],
  king: ["three-steps"],
  priority: "frisian",
  crowning: "passes",
};

/** @type {Record<string, Traits>} */
export const TRAITS = {
  deluxe: ENGLISH,
  english: ENGLISH,
  spanish: SPANISH,
  portuguese: SPANISH,
  italian: {
    draws: ["fourth-repetition", "quiet"],
    quietMoves: 40,
    capture: ["king-is-safe"],
    priority: "italian",
  },
  russian: { ...RUSSIAN, crowning: "as-king" },
  brazilian: RUSSIAN,
  pool: {
    draws: ["third-repetition", "pool-ending", "quiet"],
    drawNote: "our-count",
    quietMoves: 30,
  },
  czech: {
    draws: ["third-repetition", "quiet"],
    drawNote: "our-count",
    quietMoves: 15,
    priority: "czech",
  },
  thai: { ...ENGLISH, drawNote: "our-rules", capture: ["lifted-may-turn"] },
  international: INTERNATIONAL,
  canadian: { ...INTERNATIONAL, drawNote: "our-rules" },
  frisian: FRISIAN,
  frysk: FRISIAN,
  turkish: { draws: ["third-repetition", "one-each"], capture: ["lifted"], crowning: "passes" },
  giveaway: { draws: ["third-repetition"], goal: "giveaway" },
  breakthrough: { draws: [], goal: "first-king" },
};
