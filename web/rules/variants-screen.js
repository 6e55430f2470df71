import { t } from "../i18n.js";
import { playBar, showRulesScreen } from "./frame.js";
import { variantPicker } from "./picker.js";

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const heading = {
    tab: "/rules/variants",
    title: t("guide-variants"),
    lead: t("guide-variants-lead"),
  };
  await showRulesScreen(
    screen,
    heading,
    await variantPicker(screen.signal),
    playBar(screen.signal),
  );
}
