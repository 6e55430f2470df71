// A line through some figures, one for each game.

import { h, svg } from "../core/dom.js";
import { language } from "../i18n.js";

/** Beyond this many, the games' dots would run together. */
const MOST_DOTS = 40;

/**
 * @param {object} graph
 * @param {{at: number, value: number}[]} graph.points oldest first, and at least one
 * @param {[low: number, high: number]} graph.range
 * @param {{value: number, label: import("../core/dom.js").Child}[]} graph.marks
 * @param {string} graph.label for whoever cannot see it
 */
export function lineGraph({ points, range: [low, high], marks, label }) {
  /** @param {number} value */
  const fromTop = (value) => (100 * (high - value)) / (high - low);
  const last = points.length - 1;
  const places = points.map(
    ({ value }, index) => `${last ? (100 * index) / last : 50},${fromTop(value)}`,
  );
  /** @type {(kind: string, some: string[]) => Element} */
  const dots = (kind, some) =>
    svg("path", { class: kind, d: some.map((place) => `M${place}h0`).join("") });
  const days = [points[0], points[last]].map(({ at }) =>
    new Date(at).toLocaleDateString(language(), {
      day: "numeric",
      month: "short",
      year: "numeric",
    }),
  );
  return h(
    "figure",
    { class: "line-graph", role: "img", "aria-label": label },
    h(
      "div",
      {},
      marks.map((mark) => h("span", { style: { top: `${fromTop(mark.value)}%` } }, mark.label)),
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        last > 0 && svg("path", { class: "area", d: `M0,100 ${places.join(" ")} 100,100z` }),
        svg("path", { class: "line", d: `M${places.join(" ")}` }),
        points.length <= MOST_DOTS && dots("dots", places),
        dots("latest", places.slice(-1)),
      ),
    ),
    h(
      "figcaption",
      {},
      [...new Set(days)].map((day) => h("span", {}, day)),
    ),
  );
}
