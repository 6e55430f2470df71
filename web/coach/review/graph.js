// The winning chances from move to move. The more of it is white, the better White stands.

import { h, svg } from "../../core/dom.js";
import { t } from "../../i18n.js";
import { evaluationWords } from "../evaluation.js";

/**
 * @param {import("../protocol").ReviewView} review
 * @param {(position: number) => void} onSelect positions are counted in steps played
 */
export function createGraph({ start, judgements }, onSelect) {
  const evaluations = [start, ...judgements.map((judgement) => judgement.evaluation)];
  const last = Math.max(judgements.length, 1);
  // A margin keeps the dots of a decided game within the picture.
  const heights = evaluations.map(({ chances }) => 92 - 84 * chances);
  /** @param {number} position */
  const across = (position) => (100 * position) / last;
  const curve = heights.map((height, position) => `${across(position)},${height}`).join(" ");
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${curve} 100,${heights.at(-1)} 100,100` }),
    svg("path", { d: "M0 50H100" }),
  );
  const dots = judgements.map(({ fault }, index) => {
    const style = { left: `${across(index + 1)}%`, top: `${heights[index + 1]}%` };
    return fault && h("i", { "data-verdict": fault.verdict, style });
  });
  const cursor = h("b");
  // The page's arrow keys move it.
  const slider = { role: "slider", tabindex: 0, "aria-valuemin": 0, "aria-valuemax": last };
  const element = h(
    "div",
    { class: "review-graph", "aria-label": t("review-graph"), ...slider },
    picture,
    cursor,
    dots,
  );

  /** @param {PointerEvent} event */
  const follow = ({ buttons, clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    const position = Math.round(((clientX - left) / width) * last);
    if (buttons === 1 && position in evaluations) onSelect(position);
  };
  element.addEventListener("pointerdown", follow);
  element.addEventListener("pointermove", follow);

  /** @param {number} position */
  function update(position) {
    cursor.style.left = `${across(position)}%`;
    element.ariaValueNow = String(position);
    element.ariaValueText = evaluationWords(evaluations[position]);
  }

  return { element, update };
}
