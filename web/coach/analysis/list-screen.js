// The ways into an analysis, and those that this profile has saved.

import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { showPicture } from "../../core/download.js";
import { refresh } from "../../core/router.js";
import { language, t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { chosenRules, rulesLabel } from "../../rules/choice.js";
import { button } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { diagramHref, withQuery } from "../links.js";
import { coachPage, doorway } from "../page.js";
import { loadCoachStyles } from "../table.js";

/** @import {ListedAnalysis} from "../protocol" */

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  const address = withQuery("/api/analyses", { profile: profileId() });
  /** @type {[ListedAnalysis[], unknown]} */
  const [saved] = await Promise.all([
    api("GET", address, { signal: screen.signal }),
    loadCoachStyles("analysis"),
  ]);
  coachPage(
    screen,
    { title: t("analysis-title"), lead: t("analysis-lead-text") },
    h(
      "div",
      { class: "doorways" },
      doorway("/analysis", "search", t("analysis-new"), rulesLabel(chosenRules())),
      doorway("/editor", "edit", t("editor-title"), t("editor-summary")),
      doorway("/games", "chart", t("analysis-of-game"), t("analysis-of-game-summary")),
    ),
    h("h2", {}, t("analysis-mine")),
    saved.length > 0
      ? h("ul", { class: "saved-analyses" }, saved.map(savedItem))
      : h("p", { class: "muted" }, t("analysis-none")),
  );
}

/** @param {ListedAnalysis} analysis */
function savedItem(analysis) {
  const { id, moves, updated_at } = analysis;
  const name = analysis.title ?? t("analysis-untitled");
  const when = new Date(updated_at).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const label = t("analysis-delete", { name });
  const onclick = async () => {
    const text = t("analysis-delete-text");
    if (await confirmDialog({ title: label, text, confirm: t("analysis-cut"), danger: true })) {
      await api("DELETE", `/api/analyses/${id}`);
      await refresh();
    }
  };
  return h(
    "li",
    { class: "card" },
    h(
      "a",
      { href: `/analysis/${id}` },
      showPicture(
        h("img", { alt: "", loading: "lazy" }),
        diagramHref(analysis, { numbers: false }),
      ),
      h(
        "span",
        {},
        h("strong", {}, h("bdi", {}, name)),
        h("small", {}, rulesLabel(analysis), " · ", t("analysis-moves", { count: moves })),
        h("small", {}, when),
      ),
    ),
    button({ label, icon: "trash", kind: "quiet", iconOnly: true, onclick }),
  );
}
