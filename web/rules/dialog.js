// The questions and the picker in a dialog, for a screen that is setting up a game.

import { fill, h } from "../core/dom.js";
import { onThisScreen, screenSignal } from "../core/router.js";
import { t } from "../i18n.js";
import { choiceGroup } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { reportFailure } from "../ui/toast.js";
import { chosenRules } from "./choice.js";
import { loadRulesStyles } from "./frame.js";
import { variantPicker } from "./picker.js";
import { houseQuestions } from "./questions.js";

const PANELS = { house: houseQuestions, variants: variantPicker };

export async function openRulesDialog() {
  const panel = h("div");
  /** Whoever has left Deluxe thinks in variants. @type {keyof typeof PANELS} */
  let wanted = chosenRules().variant === "deluxe" ? "house" : "variants";
  /** @param {keyof typeof PANELS} name */
  const showPanel = async (name) => {
    wanted = name;
    const content = await PANELS[name](screenSignal());
    if (wanted === name) fill(panel, content);
  };
  await onThisScreen(Promise.all([loadRulesStyles(), showPanel(wanted)]));
  const switcher = choiceGroup({
    legend: t("guide-dialog-lead"),
    options: /** @type {const} */ (["house", "variants"]).map((value) => ({
      value,
      label: value === "house" ? t("guide-tab-house") : t("guide-variants"),
    })),
    value: wanted,
    onchange: (name) => showPanel(name).catch(reportFailure),
  });
  await openDialog({
    title: t("guide-house-title"),
    kind: "wide rules-dialog",
    body: [switcher, panel],
    actions: [{ label: t("board-done"), kind: "primary" }],
  }).closed;
}
