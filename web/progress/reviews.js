// What the reviews of a profile's games add up to.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { linkButton } from "../ui/controls.js";
import { card, headline } from "./card.js";
import { lineGraph } from "./graph.js";

/** @import {PracticeOverview} from "../coach/protocol" */

/** The mean is of so many of the latest games, to follow the player as they improve. */
const RECENT = 10;
const LISTED_KINDS = 3;
const MARK_EVERY = 20;

/**
 * @param {PracticeOverview} practice
 * @param {string} variant
 */
export function accuracyCard({ games }, variant) {
  const title = t("progress-accuracy");
  const points = games
    .filter((game) => game.variant === variant)
    .map(({ at, accuracy }) => ({ at, value: accuracy }));
  if (points.length === 0) return card(title, h("p", { class: "muted" }, t("progress-unreviewed")));
  const values = points.map(({ value }) => value);
  const recent = values.slice(-RECENT);
  const mean = Math.round(recent.reduce((sum, value) => sum + value) / recent.length);
  const lowest = values.reduce((low, value) => Math.min(low, value));
  const steps = Math.max(2, Math.ceil((100 - lowest) / MARK_EVERY));
  const marks = Array.from({ length: steps + 1 }, (_, step) => 100 - step * MARK_EVERY);
  return card(
    title,
    headline(
      t("progress-percent", { value: mean }),
      t("progress-accuracy-mean", { count: recent.length }),
    ),
    lineGraph({
      points,
      range: [marks[steps], 100],
      marks: marks.map((value) => ({ value, label: t("progress-percent", { value }) })),
      label: t("progress-graph", {
        from: values[0],
        to: recent[recent.length - 1],
        count: values.length,
      }),
    }),
  );
}

/** @param {PracticeOverview} practice */
export function mistakesCard({ kinds }) {
  const title = t("progress-mistakes");
  if (kinds.length === 0) return card(title, h("p", { class: "muted" }, t("progress-no-mistakes")));
  const rows = kinds
    .slice(0, LISTED_KINDS)
    .map(({ kind, count }) =>
      h(
        "li",
        {},
        h("span", {}, t("practice-kind", { kind })),
        h("span", { class: "small muted" }, t("progress-times", { count })),
        h("progress", { value: count, max: kinds[0].count, "aria-hidden": true }),
      ),
    );
  return card(
    title,
    h("ol", { class: "mistake-kinds" }, rows),
    linkButton({
      label: t("progress-practise"),
      icon: "puzzle",
      href: `/practice?kind=${kinds[0].kind}`,
    }),
  );
}
