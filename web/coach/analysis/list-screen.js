// The ways into an analysis, and those that this profile has saved.

import { withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { showPicture } from "../../core/download.js";
import { refresh } from "../../core/router.js";
import { language, t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { chosenRules, rulesLabel } from "../../rules/choice.js";
import { button } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { diagramHref } from "../links.js";
import { coachPage, doorway } from "../page.js";
import { askForSide, repertoireItem } from "../repertoire/parts.js";
import { loadCoachStyles } from "../table.js";

/** @import {ListedAnalysis, ListedRepertoire} from "../protocol" */

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  const owner = { profile: profileId() };
  /** @type {[ListedAnalysis[], ListedRepertoire[], unknown]} */
  const [saved, repertoires] = await Promise.all([
    api("GET", withQuery("/api/analyses", owner), { signal: screen.signal }),
    api("GET", withQuery("/api/repertoires", owner), { signal: screen.signal }),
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
    repertoires.length > 0 && [
      h("h2", {}, t("repertoire-mine")),
      h("ul", { class: "saved-analyses repertoires" }, repertoires.map(repertoireItem)),
    ],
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
  const drill = { label: t("repertoire-drill"), kind: "quiet", iconOnly: true };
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
    moves > 0 && button({ ...drill, icon: "lesson", onclick: () => askForSide(id) }),
    button({ label, icon: "trash", kind: "quiet", iconOnly: true, onclick }),
  );
}
