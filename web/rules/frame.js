// What the rules screens share: their styles, their tabs and the way back to the board.

import { h, loadStyles, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { linkButton } from "../ui/controls.js";
import { chosenRules, onRulesChosen, rulesLabel } from "./choice.js";

const TABS = [
  { path: "/rules", label: "guide-tab-rules" },
  { path: "/rules/house", label: "guide-tab-house" },
  { path: "/rules/variants", label: "guide-variants" },
];

export const loadRulesStyles = () => loadStyles(new URL("./rules.css", import.meta.url));

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {{tab: string, title: string, lead: string}} heading
 * @param {...import("../core/dom.js").Child} content
 */
export async function showRulesScreen({ root, setTitle }, { tab, title, lead }, ...content) {
  await loadRulesStyles();
  setTitle(title);
  const tabs = TABS.map(({ path, label }) =>
    h("a", { href: path, "aria-current": path === tab ? "page" : null }, t(label)),
  );
  root.append(
    h(
      "div",
      { class: "page stack rules-screen" },
      h("nav", { class: "tabs", "aria-label": t("guide-menu") }, tabs),
      h("header", { class: "page-heading" }, h("h1", {}, title), h("p", {}, lead)),
      ...content,
    ),
  );
}

/**
 * Stays in view, and says which rules the next game will have.
 * @param {AbortSignal} signal
 */
export function playBar(signal) {
  const label = h("strong", { role: "status" }, rulesLabel(chosenRules()));
  onRulesChosen(() => setText(label, rulesLabel(chosenRules())), signal);
  return h(
    "div",
    { class: "card play-bar" },
    h("p", {}, h("span", { class: "eyebrow" }, t("guide-next-game")), label),
    linkButton({ href: "/?new", label: t("guide-to-board"), icon: "play", kind: "primary" }),
  );
}
