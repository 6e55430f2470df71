// The organiser's view of a round: tap who won, then pair the next.

import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { t } from "../i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { enterResult, openBoardMenu } from "./board-menu.js";
import { roundStepper, sideHeading } from "./pairings.js";
import { redraw } from "./redraw.js";
import { printDiplomas } from "./sheets.js";
import { printTickets } from "./tickets.js";
import { boardNote, resultText, scored } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {BoardResult, PairingView} from "./protocol" */

/**
 * @param {LiveTournament} tournament
 * @param {(round: number) => void} onRound
 */
export function roundPanel(tournament, onRound) {
  const [list, footer] = [h("ol", { class: "boards" }), h("div")];
  const legend = h(
    "div",
    { class: "boards-legend muted small" },
    h("p", {}, t("tournament-tap-winner")),
    h("span", {}, sideHeading(tournament.view, "white")),
    h("span", {}, sideHeading(tournament.view, "black")),
  );
  const onPaired = () => {
    stepper.title.focus();
    scrollTo(0, 0);
  };
  const stepper = roundStepper(tournament, (round) => {
    const { rounds, scoring, planned_rounds, finished } = tournament.view;
    onRound(round);
    legend.hidden = round === 0;
    const boards = rounds[round - 1] ?? [];
    const rows = boards.map((pairing) => ({ pairing, round, scoring, paired: rounds.length }));
    redraw(list, rows, ({ pairing }, index) => boardRow(tournament, round, index + 1, pairing));
    const missing = rounds.flat().filter((board) => !board.result).length;
    const state = [round, rounds.length, planned_rounds, missing, finished];
    redraw(footer, [state], () => nextStep(tournament, round, missing, onPaired));
  });
  return h("div", { class: "stack round-panel" }, stepper.element, legend, list, footer);
}

/**
 * @param {LiveTournament} tournament
 * @param {number} round
 * @param {number} board
 * @param {PairingView} pairing
 */
function boardRow(tournament, round, board, pairing) {
  const points = scored(tournament.view, pairing.result);
  const more = button({
    label: pairing.black === null ? t("tournament-swap") : t("tournament-board-more", { board }),
    icon: "more",
    kind: "quiet",
    iconOnly: true,
    onclick: () => openBoardMenu(tournament, round, board),
  });
  if (pairing.black === null) {
    more.hidden = round < tournament.view.rounds.length;
    const text = t("tournament-rests", { name: pairing.white, points: points[0] });
    return h("li", { class: "bye" }, h("p", {}, text), more);
  }
  /** @type {(result: BoardResult, label: string, score?: string) => HTMLElement} */
  const choice = (result, label, score) => {
    const element = button({ label, onclick: () => enterResult(tournament, round, board, result) });
    element.ariaLabel = resultText(pairing, result);
    element.ariaPressed = String(Boolean(pairing.result?.startsWith(result)));
    if (score) element.append(h("b", {}, score));
    return element;
  };
  const note = boardNote(pairing);
  return h(
    "li",
    { "aria-label": t("tournament-board", { board }) },
    h("span", { class: "board-number" }, board),
    choice("white", pairing.white, points[0]),
    choice("draw", "="),
    choice("black", pairing.black, points[1]),
    more,
    note && h("p", { class: "muted small" }, note),
  );
}

/**
 * @param {LiveTournament} tournament
 * @param {number} round in view
 * @param {number} missing results
 * @param {() => void} onPaired
 */
function nextStep(tournament, round, missing, onPaired) {
  const { id, system, rounds, planned_rounds, finished } = tournament.view;
  const row = { class: "row next-step" };
  if (finished) {
    const diplomas = () => printDiplomas(tournament.view);
    const href = `/organise/${id}?tab=standings`;
    return h(
      "div",
      row,
      h("p", { class: "notice good" }, t("tournament-over")),
      linkButton({ label: t("tournament-see-standings"), icon: "list", href }),
      button({
        label: t("tournament-diplomas"),
        icon: "trophy",
        kind: "primary",
        onclick: diplomas,
      }),
    );
  }
  const label = t("tournament-pair", { round: rounds.length + 1 });
  const pair = async () => {
    const [seen, text] = [tournament.view, t("tournament-pair-anyway")];
    if (missing > 0 && !(await confirmDialog({ title: label, text, confirm: label }))) return;
    await tournament.change("POST", "/rounds", { seen });
    onPaired();
  };
  const tickets = () => printTickets(tournament, round);
  const open = rounds.flatMap((boards, at) => (boards.every((it) => it.result) ? [] : at + 1));
  const elsewhere = open.find((other) => other !== round) ?? 0;
  return h(
    "div",
    row,
    missing > 0 &&
      h(
        "p",
        { class: "muted" },
        t("tournament-results-missing", { count: missing }),
        elsewhere > 0 && ` ${t("tournament-look-at-round", { round: elsewhere })}`,
      ),
    open.includes(round) &&
      !isPhoneApp &&
      button({ label: t("tournament-tickets-for-screens"), icon: "phone", onclick: tickets }),
    (rounds.length < planned_rounds || rounds.length === 0) &&
      button({
        label,
        kind: missing > 0 ? "" : "primary",
        disabled: missing > 0 && system === "swiss",
        onclick: pair,
      }),
  );
}
