// The standings, whole or for one group.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { field } from "../ui/controls.js";
import { redraw } from "./redraw.js";
import { pointsText } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {PlacingView, TournamentView} from "./protocol" */

/** @param {TournamentView} view */
export function groupsOf({ players }) {
  const groups = [...new Set(players.flatMap((player) => player.group ?? []))];
  return groups.sort(new Intl.Collator(undefined, { numeric: true }).compare);
}

/**
 * With places counted within the group.
 * @param {TournamentView} view
 * @param {string} group empty for everybody
 * @returns {PlacingView[]}
 */
export function standingsOf({ standings }, group) {
  const rows = standings.filter((row) => !group || row.group === group);
  return rows.map((row) => ({ ...row, place: rows.findIndex((it) => it.place === row.place) + 1 }));
}

/**
 * Nothing, unless there are groups to choose between.
 * @param {TournamentView} view
 * @param {string} chosen
 * @param {(group: string) => void} onchange
 */
export function groupField(view, chosen, onchange) {
  const groups = groupsOf(view);
  if (groups.length < 2) return false;
  const options = ["", ...groups].map((value) =>
    h("option", { value, selected: value === chosen }, value || t("tournament-all-groups")),
  );
  const select = h("select", {}, options);
  select.addEventListener("change", () => onchange(select.value));
  return field(t("tournament-column-group"), select);
}

/** @param {LiveTournament} tournament */
export function standingsPanel(tournament) {
  const [chooser, table] = [h("div", { class: "group-chooser" }), h("div")];
  let group = "";
  const draw = () => {
    const { view } = tournament;
    if (!groupsOf(view).includes(group)) group = "";
    redraw(chooser, [groupsOf(view)], () => h("div", {}, groupField(view, group, choose)));
    redraw(table, [[view.version, group]], () => standingsTable(view, group));
  };
  /** @param {string} chosen */
  const choose = (chosen) => {
    group = chosen;
    draw();
  };
  tournament.follow(draw);
  return h("div", { class: "standings-panel" }, chooser, table);
}

/**
 * @param {TournamentView} view
 * @param {string} group
 */
export function standingsTable(view, group) {
  const withdrawn = new Set(view.players.filter((it) => it.withdrawn).map((it) => it.name));
  const rows = standingsOf(view, group).map((row) => {
    const notes = [!group && row.group, withdrawn.has(row.name) && t("tournament-withdrawn")];
    return h(
      "tr",
      { "data-place": view.finished && row.place },
      h("td", {}, h("span", { class: "place" }, row.place)),
      h(
        "th",
        { scope: "row", class: "name" },
        h("bdi", {}, row.name),
        " ",
        h("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      h("td", { class: "score" }, pointsText(row.points)),
      row.tiebreaks.map((value) => h("td", { class: "tiebreak" }, pointsText(value))),
    );
  });
  const headings = h(
    "tr",
    {},
    h("th", { scope: "col", "aria-label": t("tournament-column-place") }, "#"),
    h("th", { scope: "col", class: "name" }, t("tournament-column-name")),
    h("th", { scope: "col" }, t("tournament-column-points")),
    view.tiebreaks.map((tiebreak) =>
      h(
        "th",
        { scope: "col", class: "tiebreak" },
        h("abbr", { title: t(`tiebreak-${tiebreak}`) }, t("tiebreak-short", { tiebreak })),
      ),
    ),
  );
  const key = view.tiebreaks.map((tiebreak) =>
    h(
      "li",
      {},
      h("strong", {}, `${t("tiebreak-short", { tiebreak })} · ${t(`tiebreak-${tiebreak}`)}: `),
      t("tiebreak-explained", { tiebreak }),
    ),
  );
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      {
        class: "table-scroll",
        tabindex: 0,
        role: "group",
        "aria-label": t("tournament-standings"),
      },
      h("table", { class: "figures standings" }, h("thead", {}, headings), h("tbody", {}, rows)),
    ),
    key.length > 0 &&
      h("div", { class: "tiebreak-key muted small" }, t("tiebreak-key"), h("ol", {}, key)),
  );
}
