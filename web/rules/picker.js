// The variants to choose from, the three best known first.

import { api } from "../core/api.js";
import { h, uniqueId } from "../core/dom.js";
import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";
import { chosenRules, fetchRules, houseRuleLabels, rulesHref, setChosenRules } from "./choice.js";
import { startFigure } from "./figures.js";

/** @import { VariantView } from "../protocol.js" */

const LEADING = ["deluxe", "spanish", "international"];

/** @param {AbortSignal} signal */
export async function variantPicker(signal) {
  /** @type {Promise<VariantView[]>} */
  const listing = api("GET", "/api/variants", { signal });
  const [variants, ...leaders] = await Promise.all([
    listing,
    ...LEADING.map((variant) => fetchRules({ variant, rules: {} }, signal)),
  ]);
  const group = uniqueId();
  const others = variants.filter(({ name }) => !LEADING.includes(name));
  return h(
    "div",
    { class: "variant-picker stack", role: "radiogroup", "aria-label": t("guide-variants") },
    h(
      "div",
      { class: "variants leading" },
      leaders.map((setting) => variantCard(setting.rules.variant, group, startFigure(setting))),
    ),
    h("p", { class: "eyebrow" }, t("guide-more-variants")),
    h(
      "div",
      { class: "variants" },
      others.map(({ name }) => variantCard(name, group)),
    ),
  );
}

/**
 * @param {string} variant
 * @param {string} group
 * @param {HTMLElement} [figure]
 */
function variantCard(variant, group, figure) {
  const choice = chosenRules(variant);
  const name = t(`variant-${variant}`);
  const rulesName = t("guide-rules-of", { variant: name });
  return h(
    "div",
    { class: "variant", "data-variant": variant },
    h(
      "label",
      { class: ["choice", "answer", figure && "illustrated"] },
      h("input", {
        type: "radio",
        name: group,
        value: variant,
        checked: variant === chosenRules().variant,
        onchange: () => setChosenRules(choice),
      }),
      figure,
      h(
        "span",
        { class: "answer-text" },
        h("strong", {}, name),
        h("span", { class: "small muted" }, t(`variant-${variant}-summary`)),
        houseRuleBadges(choice.rules),
      ),
    ),
    h(
      "a",
      {
        class: "button quiet icon-only",
        href: rulesHref(choice),
        "aria-label": rulesName,
        title: rulesName,
      },
      icon("book"),
    ),
  );
}

/** @param {Record<string, string>} rules */
function houseRuleBadges(rules) {
  const badges = houseRuleLabels(rules).map((label) =>
    h("span", { class: "badge warning" }, label),
  );
  return badges.length > 0 && h("span", { class: "row" }, badges);
}
