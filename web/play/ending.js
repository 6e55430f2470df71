// The end of a game: the news, the running score and what to do next.

import { pieceIcon } from "../board/diagram.js";
import { playSound } from "../board/sounds.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { SIDES, otherSide } from "../game/sides.js";
import { outcomeReason, outcomeTitle, playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";

/** @import {Outcome, Side} from "../protocol" */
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
    if (!withDialog || mine.length === 0) return;
    const timer = setTimeout(() => (dismiss = openEnding(sitting, outcome).close), PAUSE_MS);
    dismiss = () => clearTimeout(timer);
  });
}

/**
 * @param {Sitting} sitting
 * @param {Outcome} outcome
 */
function openEnding(sitting, outcome) {
  const { view, mine } = sitting;
  const heroes = outcome.winner ? [outcome.winner] : SIDES;
  const pieces = heroes.map((side) => pieceIcon(`${side}-king`, view.rules.variant));
  return openDialog({
    title: outcomeTitle(view, outcome, mine),
    kind: "ending",
    body: [
      h("div", { class: "ending-pieces" }, pieces),
      h("p", {}, outcomeReason(outcome, view.rules.variant)),
      scoreboard(sitting),
    ],
    actions: [{ label: t("game-see-board") }, ...afterGameActions(sitting, mine)],
  });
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
