// The text of a rules page, put together from the rules in force.

import { setOf } from "../board/picture.js";
import { playsEverySquare, playsOnDark } from "../board/layout.js";
import { t } from "../i18n.js";
import { matters } from "./questions.js";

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
  const { rules, traits } = setting;
  const lines = playsEverySquare(setting.board) ? "straight" : "diagonal";
  const hasKings = traits.goal !== "first-king";
  const chapters = [
    { id: "step", paragraphs: [t("guide-step", { lines })], sketch: "step" },
    capturing(setting, lines),
    chaining(setting),
    obligation(setting),
    matters("priority", rules.in_force.capture) && priority(setting),
    crowning(setting),
    hasKings && kings(setting, lines),
    {
      id: "end",
      paragraphs: [t("guide-end", { goal: traits.goal }), t("guide-end-otherwise")],
      sketch: traits.goal === "capture" ? "blocked" : undefined,
    },
    draws(setting),
  ];
  return chapters.filter((chapter) => chapter !== false);
}

/**
 * What stands beside the picture of the start.
 * @param {RulesOptions} setting
 */
export function openingOf({ rules, traits, board, start_pieces: pieces }) {
  const shade = playsOnDark(board) ? "dark" : "light";
  return [
    t("guide-goal", { goal: traits.goal }),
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
const capturing = ({ rules, traits }, lines) => {
  const backward = rules.in_force["men-capture-backward"];
  const kingIsSafe = !traits.men_capture_kings;
  const way = `${traits.straight_captures ? "straight" : lines}-${backward}`;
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
const chaining = ({ traits: { removal, straight_captures: straight } }) => {
  return {
    id: "chain",
    paragraphs: [
      t("guide-chain"),
      straight && t("guide-capture-straight"),
      t(`guide-capture-${removal}`),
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
const priority = ({ rules: { in_force: inForce }, traits: { priority: ownLaw } }) => {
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
const crowning = ({ rules: { in_force: inForce }, traits, board }) => {
  const canJumpOn =
    inForce["men-capture-backward"] === "yes" ||
    traits.straight_captures ||
    playsEverySquare(board);
  const manner = traits.crowns_at_once ? "as-king" : canJumpOn ? "passes" : "stops";
  return {
    id: "crown",
    paragraphs: [t("guide-crown"), t("guide-crown-in-capture", { manner })],
    sketch: inForce["men-capture-backward"] === "yes" ? "crown-goes-on" : "crown",
  };
};

/** @type {(setting: RulesOptions, lines: string) => Chapter} */
const kings = ({ rules: { in_force: inForce }, traits }, lines) => {
  const choosesLanding = inForce.kings === "flying" || inForce.kings === "long-capture";
  return {
    id: "king",
    keys: ["kings"],
    paragraphs: [
      t("guide-king-lines", { lines }),
      t("guide-king", { kings: inForce.kings }),
      choosesLanding && inForce.capture === "forced" && t("guide-king-landing"),
      traits.king_streak !== null && t("guide-king-streak", { count: traits.king_streak }),
    ],
    sketch: `kings-${inForce.kings}`,
  };
};

/** @type {(setting: RulesOptions) => Chapter} */
const draws = ({ rules: { variant, in_force: inForce }, traits }) => {
  // Without kings no position can come back.
  const possible = traits.draws.filter(
    ({ name }) => name !== "repetition" || traits.goal !== "first-king",
  );
  const points = possible.map(({ name, count, pieces, runs_on: runsOn }) => {
    const [fewest, most] = pieces ?? [0, 0];
    const sentence = t(`guide-draw-${name}`, { count: count ?? 0, fewest, most });
    return runsOn ? `${sentence} ${t("guide-draw-runs-on")}` : sentence;
  });
  const notes = [
    traits.draws.some(({ runs_on: runsOn }) => runsOn) && t("guide-draw-first-count"),
    !traits.draws.some(({ name }) => name === "repetition") && t("guide-draw-no-repetition"),
    t("guide-draw-source", { variant }),
  ];
  return {
    id: "draws",
    keys: ["auto-draw"],
    paragraphs: [t("guide-draws")],
    points: [t("guide-draw-agreement"), ...points],
    note: inForce["auto-draw"] === "no" ? undefined : notes.filter(Boolean).join(" "),
  };
};
