import { t } from "../i18n.js";
import { playBar, showRulesScreen } from "./frame.js";
import { houseQuestions } from "./questions.js";

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const heading = {
    tab: "/rules/house",
    title: t("guide-house-title"),
    lead: t("guide-house-lead"),
  };
  await showRulesScreen(
    screen,
    heading,
    await houseQuestions(screen.signal),
    playBar(screen.signal),
  );
}
