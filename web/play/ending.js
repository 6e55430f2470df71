// The end of a game: the news, the running score and what to do next.

import { pieceIcon } from "../board/diagram.js";
import { playSound } from "../board/sounds.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { sleep } from "../core/time.js";
import { SIDES, otherSide } from "../game/sides.js";
import { outcomeReason, outcomeTitle, playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { fetchReward } from "../progress/progress.js";
import { TOP_LEVEL, levelOf, rivalName } from "../progress/rivals.js";
import { confetti, rewardLines, rivalFarewell } from "../progress/victory.js";
import { openDialog } from "../ui/dialog.js";
import { challenge, rulesOf, savedSetup } from "./start.js";

/** @import {Outcome, Side} from "../protocol" */
/** @import {RewardView} from "../progress/protocol" */
/** @import {ButtonOptions} from "../ui/controls.js" */
/** @import {Sitting} from "./sitting.js" */

/** Time to take in the last move before it is covered. */
const PAUSE_MS = 600;

/**
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides
 * @returns {ButtonOptions[]}
 */
export function afterGameActions(sitting, sides) {
  const { id, history } = sitting.view;
  /** @type {ButtonOptions} */
  const review = {
    label: t("review-open"),
    icon: "chart",
    onclick: () => navigate(`/review?game=${id}`),
  };
  return [...(history.length > 0 ? [review] : []), ...rematchActions(sitting, sides)];
}

/** @type {typeof afterGameActions} */
function rematchActions(sitting, sides) {
  const { game, view } = sitting;
  if (view.next_game) {
    return [{ label: t("game-to-rematch"), kind: "primary", onclick: () => sitting.goToRematch() }];
  }
  if (sides.length === 0) return [];
  const onclick = () => game.answerRematch(sides[0], true);
  return [{ label: t("game-rematch"), icon: "rematch", kind: "primary", onclick }];
}

/**
 * Sounds each ending that happens while the game is on the screen.
 * @param {Sitting} sitting
 * @param {{withDialog: boolean}} options
 */
export function announceEndings(sitting, { withDialog }) {
  let wasOver = Boolean(sitting.view.outcome);
  let dismiss = () => {};
  sitting.signal.addEventListener("abort", () => dismiss());
  sitting.onChange(() => {
    const { outcome, view, mine } = sitting;
    // An offer is answered on the game's own screen.
    if (!view.outcome || view.rematch_offer) dismiss();
    if (!view.outcome) wasOver = false;
    if (!outcome || wasOver) return;
    wasOver = true;
    const hasLost = mine.length === 1 && outcome.winner !== mine[0];
    playSound(!outcome.winner ? "draw" : hasLost ? "lose" : "win");
    if (mine.length === 0) return;
    // Asking is also what records it. The ending is worth telling even with no answer.
    const reward = fetchReward(view.id, sitting.signal).catch(() => null);
    if (!withDialog) return;
    let isWanted = true;
    dismiss = () => {
      isWanted = false;
    };
    void Promise.all([reward, sleep(PAUSE_MS)]).then(([earned]) => {
      if (isWanted) dismiss = openEnding(sitting, outcome, earned).close;
    });
  });
}

/**
 * @param {Sitting} sitting
 * @param {Outcome} outcome
 * @param {RewardView | null} reward
 */
function openEnding(sitting, outcome, reward) {
  const { view, mine } = sitting;
  const { winner } = outcome;
  const level = levelOf(view);
  const hasWon = winner !== null && mine.includes(winner);
  const result = hasWon ? "won" : winner ? "lost" : "drew";
  const kings = (winner ? [winner] : SIDES).map((side) =>
    pieceIcon(`${side}-king`, view.rules.variant),
  );
  const onward = level === null ? [] : nextRival(sitting, level, hasWon);
  const others = afterGameActions(sitting, mine).map((action) =>
    onward.length > 0 ? { ...action, kind: undefined } : action,
  );
  const { white, black, draws } = view.series;
  const dialog = openDialog({
    title: outcomeTitle(view, outcome, mine),
    kind: hasWon ? "ending victory" : "ending",
    body: [
      level === null
        ? h("div", { class: "ending-pieces ending-stage" }, kings)
        : rivalFarewell(level, result, reward?.stars ?? 0),
      h("p", { class: "muted" }, outcomeReason(outcome, view.rules.variant)),
      ...(reward ? rewardLines(reward, hasWon && level !== null) : []),
      (level === null || white + black + draws > 1) && scoreboard(sitting),
    ],
    actions: [{ label: t("game-see-board") }, ...others, ...onward],
  });
  if (hasWon) dialog.element.append(...confetti());
  if (reward && (reward.stars > 0 || reward.medals.length > 0)) playSound("fanfare");
  return dialog;
}

/**
 * @param {Sitting} sitting
 * @param {number} level
 * @param {boolean} hasWon
 * @returns {ButtonOptions[]}
 */
function nextRival({ view }, level, hasWon) {
  /** @type {(label: string, rival: number | "closest") => ButtonOptions[]} */
  const offer = (label, rival) => [
    { label, kind: "primary", onclick: () => challenge(rival, rulesOf(view)) },
  ];
  if (savedSetup().atMyLevel) return offer(t("rivals-closest-again"), "closest");
  if (!hasWon || level === TOP_LEVEL) return [];
  return offer(t("rivals-next-up", { name: rivalName(level + 1) }), level + 1);
}

/** @param {Sitting} sitting */
function scoreboard({ view, mine, bottom }) {
  /** @type {(name: string, count: number) => HTMLElement} */
  const column = (name, count) => h("div", {}, h("dt", {}, name), h("dd", {}, count));
  /** @param {Side} side */
  const player = (side) => column(playerName(view, side, mine), view.series[side]);
  return h(
    "dl",
    { class: "scoreboard", "aria-label": t("game-score") },
    player(bottom),
    view.series.draws > 0 && column(t("game-drawn"), view.series.draws),
    player(otherSide(bottom)),
  );
}
