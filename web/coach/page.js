// The coach's pages that have no live board.

import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {{title: string, lead: string}} heading
 * @param {...import("../core/dom.js").Child} content
 */
export function coachPage({ root, setTitle }, { title, lead }, ...content) {
  setTitle(title);
  const heading = h("header", { class: "page-heading" }, h("h1", {}, title), h("p", {}, lead));
  root.append(h("div", { class: "page stack coach-page" }, heading, ...content));
}

/**
 * A card that leads somewhere.
 * @param {string} href
 * @param {import("../ui/icons.js").IconName} picture
 * @param {string} title
 * @param {...import("../core/dom.js").Child} details
 */
export function doorway(href, picture, title, ...details) {
  const text = h("span", {}, h("strong", {}, title), h("small", {}, ...details));
  return h("a", { class: "card doorway", href }, icon(picture), text);
}
