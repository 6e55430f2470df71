// Every game in one table: by opponent in a round robin, and by round in a Swiss.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { isForfeit, pointsText, scored } from "./words.js";

/** @import {TournamentView} from "./protocol" */

/** As many as fit across a page. More go on in another table. */
const MOST_COLUMNS = { swiss: 10, "round-robin": 20, "double-round-robin": 14 };

/** @param {TournamentView} view */
export function crossTable(view) {
  const isSwiss = view.system === "swiss";
  const count = isSwiss ? view.rounds.length : view.standings.length;
  const cells = cellsOf(view, count);
  const width = MOST_COLUMNS[view.system];
  const tables = Array.from({ length: Math.max(1, Math.ceil(count / width)) }, (_, part) => {
    const columns = [...Array(count).keys()].slice(part * width, (part + 1) * width);
    const headings = h(
      "tr",
      {},
      h("th", {}, "#"),
      h("th", { class: "name" }, t("tournament-column-name")),
      columns.map((at) => h("th", {}, isSwiss && t("tournament-round-letter"), at + 1)),
      h("th", {}, t("tournament-column-points")),
    );
    const rows = view.standings.map(({ name, points }, row) =>
      h(
        "tr",
        {},
        h("td", {}, row + 1),
        h("th", { scope: "row", class: "name" }, name),
        columns.map((at) => h("td", {}, !isSwiss && at === row ? "×" : cells[row][at].join(" "))),
        h("td", { class: "score" }, pointsText(points)),
      ),
    );
    return h("table", { class: "figures cross" }, h("thead", {}, headings), h("tbody", {}, rows));
  });
  const key = t("tournament-cross-key", { system: view.system });
  return [...tables, h("p", { class: "small" }, `${key} ${t("tournament-forfeit-key")}`)];
}

/**
 * @param {TournamentView} view
 * @param {number} count of columns
 */
function cellsOf(view, count) {
  const rowOf = new Map(view.standings.map(({ name }, row) => [name, row]));
  /** @type {string[][][]} */
  const cells = view.standings.map(() => Array.from({ length: count }, () => []));
  for (const [round, boards] of view.rounds.entries()) {
    for (const { white, black, result } of boards) {
      const rows = [white, black].map((name) => (name === null ? undefined : rowOf.get(name)));
      for (const [seat, row] of rows.entries()) {
        if (row === undefined) continue;
        const rival = rows[1 - seat];
        const points = `${scored(view, result)[seat] ?? "·"}${isForfeit(result) ? "*" : ""}`;
        const colour = t("tournament-colour-letter", { side: seat === 0 ? "white" : "black" });
        const met = rival === undefined ? t("tournament-bye-short") : `${rival + 1}${colour}`;
        if (view.system === "swiss") cells[row][round].push(met, points);
        else if (rival !== undefined) cells[row][rival].push(points);
      }
    }
  }
  return cells;
}
