// The opponent's offer of a draw or request to take back, and its two answers.

import { otherSide } from "../game/sides.js";
import { t } from "../i18n.js";

/** @import {Side} from "../protocol" */
/** @import {ButtonOptions} from "../ui/controls.js" */
/** @import {Sitting} from "./sitting.js" */
/**
 * @typedef {object} Offer
 * @property {"draw" | "takeback"} matter
 * @property {string} title
 * @property {string} [detail] what accepting does, where the title does not say it all
 * @property {string} reminder for when something else has the prompt
 * @property {ButtonOptions[]} answers
 */

const TOOLS = { draw: "game-tool-draw", takeback: "game-tool-undo" };

/**
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides those who might have to answer
 * @param {(keyof typeof TOOLS)[]} [matters]
 * @returns {Offer | undefined}
 */
export function standingOffer(sitting, sides, matters = ["draw", "takeback"]) {
  const { allowed, players, history } = sitting.view;
  for (const matter of matters) {
    const side = sides.find((each) => allowed[each].includes(`accept-${matter}`));
    if (!side) continue;
    const asker = otherSide(side);
    const name = players[asker].name;
    const who = name ? "name" : sides.length > 1 ? asker : "opponent";
    const title = t(`game-${matter}-asked`, { who, name: name ?? "" });
    const undoesReply = matter === "takeback" && history.at(-1)?.by === side;
    return {
      matter,
      title,
      detail: undoesReply ? t("game-takeback-with-reply") : undefined,
      reminder: t("game-answer-with", { offer: title, tool: t(TOOLS[matter]) }),
      answers: yesOrNo(
        (isYes) => void sitting.act(side, `${isYes ? "accept" : "decline"}-${matter}`),
      ),
    };
  }
  return undefined;
}

/**
 * @param {(isYes: boolean) => unknown} answer
 * @returns {ButtonOptions[]}
 */
export function yesOrNo(answer) {
  return [
    { label: t("game-accept"), kind: "primary", onclick: () => answer(true) },
    { label: t("game-decline"), onclick: () => answer(false) },
  ];
}
