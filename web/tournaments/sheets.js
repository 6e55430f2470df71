// What a tournament prints: pairings, standings, the cross-table and diplomas.

import { fill, h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { language, t } from "../i18n.js";
import { logo } from "../shell/logo.js";
import { choiceGroup } from "../ui/controls.js";
import { crossTable } from "./cross-table.js";
import { pairingsTable } from "./pairings.js";
import { openPrintDialog, paper } from "./paper.js";
import { openMenu } from "./parts.js";
import { groupField, groupsOf, standingsOf, standingsTable } from "./standings.js";
import { printTickets } from "./tickets.js";
import { pointsText, progressOf } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {PlacingView, TournamentView} from "./protocol" */
/** @typedef {import("../core/dom.js").Child} Child */

const PODIUM = 3;

/**
 * @param {LiveTournament} tournament
 * @param {number} round the one in view
 */
export function openPrintMenu(tournament, round) {
  const { view } = tournament;
  const hasOpenBoards = view.rounds[round - 1]?.some((board) => !board.result);
  const pairings = t("tournament-pairings-of", { round });
  const cross = t("tournament-cross-table");
  openMenu(t("organiser-print"), [
    round > 0 && {
      label: pairings,
      icon: "people",
      onclick: () => openPrintDialog(pairings, sheet(view, pairings, pairingsTable(view, round))),
    },
    hasOpenBoards &&
      !isPhoneApp && {
        label: t("tournament-tickets-for-screens"),
        icon: "phone",
        onclick: () => printTickets(tournament, round),
      },
    { label: t("tournament-standings"), icon: "list", onclick: () => printStandings(view) },
    {
      label: cross,
      icon: "grid",
      onclick: () => openPrintDialog(cross, sheet(view, cross, crossTable(view))),
    },
    { label: t("tournament-diplomas"), icon: "trophy", onclick: () => printDiplomas(view) },
  ]);
}

/**
 * @param {TournamentView} view
 * @param {string} title
 * @param {Child} content
 */
function sheet(view, title, content) {
  const heading = [h("h1", {}, view.name), h("h2", {}, title), h("p", {}, progressOf(view))];
  return paper(h("header", {}, heading), content);
}

/** @param {TournamentView} view */
function printStandings(view) {
  const [title, holder] = [t("tournament-standings"), h("div")];
  /** @param {string} group */
  const draw = (group) =>
    fill(holder, sheet(view, group ? `${title} · ${group}` : title, standingsTable(view, group)));
  draw("");
  openPrintDialog(title, [groupField(view, "", draw), holder]);
}

/** @param {TournamentView} view */
export function printDiplomas(view) {
  const holder = h("div");
  const paired = new Set(view.rounds.flat().flatMap(({ white, black }) => [white, black]));
  /** @param {string} whose */
  const draw = (whose) => {
    const diplomas = (whose === "groups" ? groupsOf(view) : [""]).flatMap((group) =>
      standingsOf(view, group)
        .filter((row) => paired.has(row.name) && (whose === "all" || row.place <= PODIUM))
        .map((row) => diploma(view, row, group)),
    );
    fill(holder, paper(diplomas));
  };
  draw("all");
  const choices = ["all", "podium", ...(groupsOf(view).length > 1 ? ["groups"] : [])];
  const options = choices.map((whose) => ({ value: whose, label: t("diploma-whose", { whose }) }));
  openPrintDialog(t("tournament-diplomas"), [
    !view.finished && h("p", { class: "notice warning" }, t("diploma-too-early")),
    choiceGroup({ legend: t("diploma-for"), options, value: "all", onchange: draw }),
    holder,
  ]);
}

/**
 * @param {TournamentView} view
 * @param {PlacingView} row
 * @param {string} group
 */
function diploma(view, { name, place, points }, group) {
  const date = new Date().toLocaleDateString(language(), { dateStyle: "long" });
  const score = t("diploma-score", { place, count: points, points: pointsText(points) });
  return h(
    "section",
    { class: "diploma" },
    logo(),
    h("h1", {}, t("diploma-title")),
    h("p", {}, t("diploma-awarded")),
    h("p", { class: "diploma-name" }, name),
    h("p", {}, t("diploma-merit", { place })),
    h("p", { class: "diploma-event" }, view.name),
    h("p", {}, group ? `${group} · ${score}` : score),
    h(
      "footer",
      {},
      h("p", {}, date),
      h("p", { class: "diploma-signature" }, t("diploma-signature")),
    ),
  );
}
