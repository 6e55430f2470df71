// The text of a rules page, put together from the rules in force.

import { setOf } from "../board/picture.js";
import { playsEverySquare, playsOnDark } from "../board/layout.js";
import { t } from "../i18n.js";
import { matters } from "./questions.js";
import { TRAITS } from "./traits.js";

/** @import { RulesOptions } from "../protocol.js" */
/**
 * @typedef {object} Chapter
 * @property {string} id
 * @property {(string | false)[]} paragraphs
 * @property {string[]} [points] A list after the paragraphs.
 * @property {string} [note] Small print at the end.
 * @property {string} [sketch]
 * @property {string[]} [keys] The house rules that can change it.
 */

/**
 * @param {RulesOptions} setting
 * @returns {Chapter[]}
 */
export function chaptersOf(setting) {
  const { variant, in_force: inForce } = setting.rules;
  const traits = TRAITS[variant];
  const lines = playsEverySquare(setting.board) ? "straight" : "diagonal";
  const hasKings = traits.goal !== "first-king";
  const chapters = [
    { id: "step", paragraphs: [t("guide-step", { lines })], sketch: "step" },
    capturing(setting, lines),
    chaining(setting),
    obligation(setting),
    matters("priority", inForce.capture) && priority(setting),
    crowning(setting),
    hasKings && kings(setting, lines),
    {
      id: "end",
      paragraphs: [t("guide-end", { goal: traits.goal ?? "capture" }), t("guide-end-otherwise")],
      sketch: traits.goal ? undefined : "blocked",
    },
    draws(setting),
  ];
  return chapters.filter((chapter) => chapter !== false);
}

/**
 * What stands beside the picture of the start.
 * @param {RulesOptions} setting
 */
export function openingOf({ rules, board, start_pieces: pieces }) {
  const shade = playsOnDark(board) ? "dark" : "light";
  return [
    t("guide-goal", { goal: TRAITS[rules.variant].goal ?? "capture" }),
    t("guide-board", {
      size: board.size,
      shade: playsEverySquare(board) ? "all" : shade,
      men: Object.keys(pieces).length / 2,
    }),
    !playsEverySquare(board) && t("guide-corner", { corner: board.a1_dark ? "left" : "right" }),
    t("guide-first", { side: rules.in_force.first }),
    setOf(rules.variant) === "red" && t("guide-red-set"),
    t("guide-notation", { kind: /^\d/.test(board.squares[0].name) ? "numbers" : "letters" }),
  ];
}

/** @type {(setting: RulesOptions, lines: string) => Chapter} */
const capturing = ({ rules }, lines) => {
  const backward = rules.in_force["men-capture-backward"];
  const notes = TRAITS[rules.variant].capture ?? [];
  const kingIsSafe = notes.includes("king-is-safe");
  const way = `${notes.includes("straight") ? "straight" : lines}-${backward}`;
  return {
    id: "capture",
    keys: ["men-capture-backward"],
    paragraphs: [
      t("guide-capture"),
      t("guide-capture-direction", { way }),
      kingIsSafe && t("guide-capture-king-is-safe"),
    ],
    sketch: kingIsSafe ? "king-is-safe" : `men-capture-backward-${backward}`,
  };
};

/** @type {(setting: RulesOptions) => Chapter} */
const chaining = ({ rules }) => {
  const notes = TRAITS[rules.variant].capture ?? [];
  const lifting = notes.find((note) => note.startsWith("lifted")) ?? "stay";
  const straight = notes.includes("straight");
  return {
    id: "chain",
    paragraphs: [
      t("guide-chain"),
      straight && t("guide-capture-straight"),
      t(`guide-capture-${lifting}`),
    ],
    sketch: straight ? "chain-straight" : "chain",
  };
};

/** @type {(setting: RulesOptions) => Chapter} */
const obligation = ({ rules: { in_force: inForce } }) => {
  const { capture } = inForce;
  const huffs = capture === "huff";
  return {
    id: huffs ? "huff" : "obligation",
    keys: ["capture", "huff-uses-turn"],
    paragraphs: [t("guide-obligation", { capture })],
    points: huffs
      ? [
          t("guide-huff-remove", { usesTurn: inForce["huff-uses-turn"] }),
          t("guide-huff-demand"),
          t("guide-huff-pass"),
        ]
      : [],
    sketch: `capture-${capture}`,
  };
};

const OWN_LAW_SKETCHES = {
  italian: "priority-most-then-kings",
  frisian: "priority-most-then-kings",
  czech: "priority-with-king",
};

/** @type {(setting: RulesOptions) => Chapter} */
const priority = ({ rules: { variant, in_force: inForce } }) => {
  const ownLaw = inForce.priority ? undefined : TRAITS[variant].priority;
  const huffs = inForce.capture === "huff";
  const sketch = ownLaw ? OWN_LAW_SKETCHES[ownLaw] : `priority-${inForce.priority}`;
  return {
    id: "priority",
    keys: ["priority"],
    paragraphs: [
      t("guide-priority", { law: ownLaw ?? inForce.priority }),
      huffs && inForce.priority !== "free" && t("guide-priority-huff"),
    ],
    sketch,
  };
};

/** @type {(setting: RulesOptions) => Chapter} */
const crowning = ({ rules: { variant, in_force: inForce } }) => {
  const traits = TRAITS[variant];
  const manner =
    traits.crowning ?? (inForce["men-capture-backward"] === "yes" ? "passes" : "stops");
  return {
    id: "crown",
    paragraphs: [t("guide-crown"), t("guide-crown-in-capture", { manner })],
    sketch: inForce["men-capture-backward"] === "yes" ? "crown-goes-on" : "crown",
  };
};

/** @type {(setting: RulesOptions, lines: string) => Chapter} */
const kings = ({ rules: { variant, in_force: inForce } }, lines) => {
  const choosesLanding = inForce.kings === "flying" || inForce.kings === "long-capture";
  return {
    id: "king",
    keys: ["kings"],
    paragraphs: [
      t("guide-king-lines", { lines }),
      t("guide-king", { kings: inForce.kings }),
      choosesLanding && inForce.capture === "forced" && t("guide-king-landing"),
      ...(TRAITS[variant].king ?? []).map((note) => t(`guide-king-${note}`)),
    ],
    sketch: `kings-${inForce.kings}`,
  };
};

/** @type {(setting: RulesOptions) => Chapter} */
const draws = ({ rules: { variant, in_force: inForce } }) => {
  const { draws: automatic, drawNote, quietMoves = 0 } = TRAITS[variant];
  const isAutomatic = inForce["auto-draw"] !== "no";
  /** @param {string} name */
  const word = (name) => t(`guide-draw-${name}`, { moves: quietMoves });
  const names = [
    "agreement",
    ...(variant === "deluxe" ? ["both-blocked"] : []),
    ...(isAutomatic ? automatic : []),
  ];
  return {
    id: "draws",
    keys: ["auto-draw"],
    paragraphs: [t("guide-draws")],
    points: names.map(word),
    note: isAutomatic && drawNote ? word(drawNote) : undefined,
  };
};
