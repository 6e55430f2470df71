// Other rules for one position. The rules chosen for the next game stay as they are.

import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../i18n.js";
import { chosenRules, houseRuleLabels } from "../../rules/choice.js";
import { field } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {VariantView} from "../../protocol" */
/** @import {RulesChoice} from "../../rules/choice.js" */

/**
 * @param {RulesChoice} current
 * @returns {Promise<RulesChoice | undefined>} nothing unless other rules are accepted
 */
export async function askForRules(current) {
  /** @type {VariantView[]} */
  const variants = await api("GET", "/api/variants");
  const variant = h(
    "select",
    { onchange: offerHouseRules },
    variants.map(({ name }) =>
      h("option", { value: name, selected: name === current.variant }, t(`variant-${name}`)),
    ),
  );
  const house = h("select");

  function offerHouseRules() {
    const inForce = variant.value === current.variant ? current.rules : {};
    const sets = [inForce, chosenRules(variant.value).rules, {}].map((it) => JSON.stringify(it));
    /** @param {string} value */
    const label = (value) =>
      houseRuleLabels(JSON.parse(value)).join(" · ") || t("desk-no-house-rules");
    fill(
      house,
      [...new Set(sets)].map((value) => h("option", { value }, label(value))),
    );
  }

  /** @type {RulesChoice | undefined} */
  let answer;
  const accept = () => {
    const isSame = variant.value === current.variant && house.selectedIndex === 0;
    if (!isSame) answer = { variant: variant.value, rules: JSON.parse(house.value) };
  };
  offerHouseRules();
  await openDialog({
    title: t("desk-rules-title"),
    body: [field(t("library-variant"), variant), field(t("desk-house-rules"), house)],
    actions: [
      { label: t("app-cancel") },
      { label: t("app-done"), kind: "primary", onclick: accept },
    ],
  }).closed;
  return answer;
}
