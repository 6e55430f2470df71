// Each side's accuracy, and its faults by kind.

import { pieceIcon } from "../../board/diagram.js";
import { h } from "../../core/dom.js";
import { SIDES } from "../../game/sides.js";
import { sideName } from "../../game/words.js";
import { t } from "../../i18n.js";

/** @import {Side} from "../../protocol" */
/** @import {FaultView} from "../protocol" */
/** @import {Reviewed} from "./load.js" */
/** @typedef {{index: number, by: Side, fault: FaultView}} Slip `index` is its step's. */

const MARKS = /** @type {const} */ ({ inaccuracy: "?!", mistake: "?", blunder: "??" });
const VERDICTS = /** @type {FaultView["verdict"][]} */ (Object.keys(MARKS));

/**
 * Every fault of the game, in order.
 * @param {Reviewed} reviewed
 * @returns {Slip[]}
 */
function slipsOf({ game, review }) {
  return review.judgements.flatMap(({ fault }, index) =>
    fault ? [{ index, by: game.history[index].by, fault }] : [],
  );
}

/**
 * The player's own, or everybody's in a game with no one side of theirs.
 * @param {Reviewed} reviewed
 */
export function ownSlipsOf(reviewed) {
  return slipsOf(reviewed).filter(({ by }) => by === (reviewed.mine ?? by));
}

/** @param {FaultView["verdict"]} verdict */
export function verdictMark(verdict) {
  const title = t("review-verdict", { verdict });
  const attributes = { class: "verdict-mark", "data-verdict": verdict, role: "img", title };
  return h("span", { ...attributes, "aria-label": title }, MARKS[verdict]);
}

/**
 * @param {Reviewed} reviewed
 * @param {(slips: Slip[]) => void} onFaults asks to see the next of some faults
 */
export function report(reviewed, onFaults) {
  const { game, names, mine, review } = reviewed;
  /** @param {Side} side */
  const card = (side) => {
    const { accuracy, ...counts } = review.sides[side];
    const tallies = VERDICTS.map((verdict) => {
      const count = counts[verdict];
      const slips = slipsOf(reviewed).filter(
        (it) => it.by === side && it.fault.verdict === verdict,
      );
      const kind = t(`review-kind-${verdict}`, { count });
      const label = `${count} ${kind}`;
      return h(
        "button",
        {
          type: "button",
          title: label,
          "aria-label": label,
          disabled: !count,
          onclick: () => onFaults(slips),
        },
        verdictMark(verdict),
        count,
        h("span", { class: "report-kind" }, kind),
      );
    });
    const name = names[side] ?? (side === mine ? t("game-you") : sideName(side));
    return h(
      "section",
      { "aria-label": sideName(side) },
      h("h2", {}, pieceIcon(`${side}-man`, game.rules.variant), h("bdi", {}, name)),
      h(
        "p",
        { class: "report-accuracy", title: t("review-accuracy") },
        h("strong", {}, accuracy === null ? "–" : t("review-percent", { accuracy })),
        h("small", {}, t("review-accuracy")),
      ),
      h("div", { class: "report-faults" }, tallies),
    );
  };
  return h("div", { class: "report" }, SIDES.map(card));
}
