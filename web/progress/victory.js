// The parts of a game's ending that tell what it earned.

import { motionIsWanted } from "../board/motion.js";
import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { medal, medalName } from "./medals.js";
import { MOST_STARS, portrait, rivalWords, stars } from "./rivals.js";

/** @import {RewardView} from "./protocol" */

const SCRAPS = 70;
const SCRAP_COLOURS = ["#f2c14e", "#fff1c4", "#d8483c", "#2f9a68", "#4d8fd1", "#e3b866"];
/** A first win can bring many at once. */
const MOST_MEDALS = 4;

/**
 * @param {number} level
 * @param {"won" | "lost" | "drew"} result the player's
 * @param {number} starCount
 */
export function rivalFarewell(level, result, starCount) {
  return h(
    "div",
    { class: "farewell" },
    h("div", { class: "ending-stage" }, starCount > 0 && stars(starCount), portrait(level)),
    h("p", { class: "speech" }, rivalWords(level, result)),
  );
}

/**
 * @param {RewardView} reward
 * @param {boolean} hasBeatenRival
 */
export function rewardLines(reward, hasBeatenRival) {
  const { rating, rating_before: before, medals } = reward;
  const change = rating !== null && before !== null && rating - before;
  const shown = medals.length > MOST_MEDALS ? medals.slice(0, MOST_MEDALS - 1) : medals;
  return [
    hasBeatenRival &&
      reward.stars < MOST_STARS &&
      h("p", { class: "small" }, whyFewerStars(reward)),
    rating !== null &&
      h(
        "p",
        { class: "rating-news" },
        `${t("progress-your-rating")} `,
        h("strong", {}, rating),
        change !== false && changeBadge(change),
      ),
    medals.length > 0 &&
      h(
        "a",
        { class: "new-medals", href: "/progress" },
        h("span", { class: "eyebrow" }, t("medals-new", { count: medals.length })),
        shown.map((id) => h("span", {}, medal(id), medalName(id))),
        shown.length < medals.length &&
          h("span", {}, h("b", {}, `+${medals.length - shown.length}`)),
      ),
  ];
}

/** @param {number} change */
export function changeBadge(change) {
  return h(
    "span",
    { class: ["badge", change > 0 ? "good" : "warning"] },
    `${change < 0 ? "−" : "+"}${Math.abs(change)}`,
  );
}

/** @param {RewardView} reward */
function whyFewerStars({ start, helps }) {
  if (start === "set-up") return t("victory-set-up");
  return helps > 0 ? t("victory-helped", { count: helps }) : t("victory-handicap");
}

/** One shower, or none where motion is unwanted. */
export function confetti() {
  if (!motionIsWanted()) return [];
  const scraps = Array.from({ length: SCRAPS }, (_, index) => {
    const style = {
      "--x": Math.random(),
      "--drift": Math.random() - 0.5,
      "--pace": Math.random(),
      background: SCRAP_COLOURS[index % SCRAP_COLOURS.length],
    };
    return h("i", { style });
  });
  return [h("div", { class: "confetti", "aria-hidden": true }, scraps)];
}
