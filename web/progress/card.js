// The parts that the cards of a profile's page share.

import { h } from "../core/dom.js";

/** @import {Child} from "../core/dom.js" */

/**
 * @param {string} title
 * @param {...Child} content
 */
export function card(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), ...content);
}

/**
 * @param {string | number} figure
 * @param {string} note what the figure is drawn from
 * @param {Child} [badge]
 */
export function headline(figure, note, badge) {
  return h(
    "p",
    { class: "row" },
    h("strong", { class: "big-figure" }, figure),
    badge,
    h("span", { class: "small muted" }, note),
  );
}
