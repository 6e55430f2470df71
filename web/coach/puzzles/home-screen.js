// The puzzle of the day, the profile's standing, and the ways to train.

import { createDiagram } from "../../board/diagram.js";
import { withQuery } from "../../core/address.js";
import { h } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { geometryOf } from "../../game/playback.js";
import { language, t } from "../../i18n.js";
import { setProfilePreference } from "../../learning/profile.js";
import { linkButton } from "../../ui/controls.js";
import { coachPage, doorway } from "../page.js";
import { loadCoachStyles } from "../table.js";
import * as parts from "./parts.js";

/** @type {Record<string, import("../../ui/icons.js").IconName>} */
const THEME_ICONS = {
  shot: "bolt",
  sacrifice: "gift",
  crowning: "crown",
  block: "lock",
  ending: "flag",
};

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  const [overview] = await Promise.all([
    parts.fetchOverview(screen.signal),
    loadCoachStyles("puzzles"),
  ]);
  const { variant, solver, count, themes, daily } = overview;
  /** @param {string} chosen */
  const choose = async (chosen) => {
    void setProfilePreference(parts.VARIANT_PREFERENCE, chosen);
    await refresh();
    document.querySelector("select")?.focus();
  };
  const training = h(
    "section",
    { class: "card stack training" },
    h("h2", {}, t("puzzles-train")),
    h("p", { class: "muted" }, t("puzzles-train-text", { count })),
    parts.solverFigures(solver),
    parts.variantField(overview, choose),
    linkButton({
      label: t("puzzles-start"),
      icon: "play",
      kind: "primary large",
      href: withQuery("/puzzles/next", { variant }),
    }),
  );
  const themeDoors = themes
    .filter((progress) => progress.count > 0)
    .map(({ theme, ...progress }) =>
      doorway(
        withQuery("/puzzles/next", { variant, theme }),
        THEME_ICONS[theme],
        t(`puzzles-theme-${theme}`),
        t(`puzzles-theme-${theme}-summary`),
        h("br"),
        t("puzzles-theme-progress", progress),
      ),
    );
  coachPage(
    screen,
    { title: t("puzzles-title"), lead: t("puzzles-lead") },
    h(
      "div",
      { class: "puzzle-doors" },
      training,
      daily && dailyCard(daily, parts.dailyStanding(overview)),
    ),
    h("h2", {}, t("puzzles-by-theme")),
    h(
      "div",
      { class: "doorways" },
      themeDoors,
      doorway("/puzzles/sheet", "print", t("sheet-title"), t("sheet-summary")),
    ),
  );
}

/**
 * @param {import("../protocol").PuzzleView} puzzle
 * @param {"new" | "tried" | "done"} standing
 */
function dailyCard(puzzle, standing) {
  const { solution } = puzzle;
  const date = new Date().toLocaleDateString(language(), { day: "numeric", month: "long" });
  return h(
    "a",
    { class: "card daily", href: `/puzzles/${puzzle.id}` },
    createDiagram({
      geometry: geometryOf(solution),
      pieces: solution.start_pieces,
      orientation: solution.start_turn,
    }),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, date),
      h("h2", {}, t("puzzles-daily")),
      h("p", { class: "muted small" }, parts.taskOf(puzzle)),
      standing !== "new" &&
        h(
          "span",
          { class: ["badge", standing === "done" && "good"] },
          t(`puzzles-daily-${standing}`),
        ),
    ),
  );
}
