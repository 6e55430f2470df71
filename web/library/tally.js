// How some games went.

import { h, loadStyles } from "../core/dom.js";
import { language, t } from "../i18n.js";

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 0.16;

export const loadTallyStyles = () => loadStyles(new URL("./tally.css", import.meta.url));

/** @param {number} count */
export const amount = (count) => count.toLocaleString(language());

/**
 * White's wins, the draws and Black's wins, among the games whose result is known.
 * @param {import("./protocol").Tally} tally
 */
export function resultsBar({ white, draws, black }) {
  const label = t("explorer-results", { white, draws, black });
  const parts = Object.entries({ white, draws, black }).filter(([, count]) => count > 0);
  return h(
    "span",
    { class: "results-bar", role: "img", "aria-label": label, title: label },
    parts.map(([part, count]) => {
      const share = count / (white + draws + black);
      const figure = share >= LEAST_LABELLED && `${Math.round(share * 100)}%`;
      return h("span", { "data-part": part, style: { "flex-grow": count } }, figure);
    }),
  );
}
