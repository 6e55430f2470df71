// The players: late entries, corrections, absences and withdrawals.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { button, checkbox, field } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { nameInput } from "./format-fields.js";
import { closeIfStale } from "./parts.js";
import { redraw } from "./redraw.js";
import { rosterField } from "./roster-field.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {Entrant} from "./protocol" */

const HIGHEST_RATING = 9999;
const ROUNDS_AHEAD = 12;

/** @param {LiveTournament} tournament */
export function playersPanel(tournament) {
  const list = h("ol", { class: "card-grid entrants" });
  tournament.follow(() => {
    const { players, rounds } = tournament.view;
    const rows = players.map((player) => ({ player, notes: notesOn(player, rounds.length) }));
    redraw(list, rows, ({ player, notes }, index) =>
      h(
        "li",
        {},
        h(
          "button",
          { type: "button", class: "button", onclick: () => openPlayer(tournament, index + 1) },
          h(
            "span",
            { class: player.withdrawn && "muted" },
            player.name,
            " ",
            h("small", {}, notes),
          ),
          icon("edit"),
        ),
      ),
    );
  });
  const onclick = () => openEntry(tournament);
  const add = button({ label: t("player-add"), icon: "plus", kind: "primary", onclick });
  return h("div", { class: "stack" }, h("div", { class: "row" }, add), list);
}

/**
 * @param {Entrant} player
 * @param {number} paired rounds
 */
function notesOn({ rating, group, withdrawn, absences }, paired) {
  const rounds = absences.filter((round) => round > paired);
  const absent =
    rounds.length > 0 && t("player-absent", { rounds: rounds.join(", "), count: rounds.length });
  return [rating, group, withdrawn ? t("tournament-withdrawn") : absent]
    .filter(Boolean)
    .join(" · ");
}

/** @param {LiveTournament} tournament */
async function openEntry(tournament) {
  const roster = rosterField("");
  const { system, rounds } = tournament.view;
  const form = dialogForm(
    roster.element,
    rounds.length > 0 && h("p", { class: "muted small" }, t("player-late", { system })),
  );
  const add = async () => {
    const players = form.reportValidity() && (await roster.players());
    return players ? tournament.change("POST", "/players", { body: { players } }) : false;
  };
  const actions = [{ label: t("player-add-confirm"), kind: "primary", onclick: add }];
  openDialog({ title: t("player-add"), body: form, actions });
}

/**
 * @param {LiveTournament} tournament
 * @param {number} number
 */
function openPlayer(tournament, number) {
  const seen = tournament.view;
  const [player, path] = [seen.players[number - 1], `/players/${number}`];
  const [name, group] = [nameInput(player.name), nameInput(player.group ?? "")];
  name.required = true;
  const rating = h("input", { type: "number", min: 0, max: HIGHEST_RATING, value: player.rating });
  const absences = new Set(player.absences);
  let { withdrawn } = player;
  const coming = Array.from({ length: seen.planned_rounds }, (_, index) => index + 1)
    .slice(seen.rounds.length)
    .slice(0, ROUNDS_AHEAD);
  const form = dialogForm(
    field(t("tournament-column-name"), name),
    h(
      "div",
      { class: "field-pair" },
      field(t("tournament-column-rating"), rating),
      field(t("tournament-column-group"), group),
    ),
    coming.length > 0 &&
      h(
        "fieldset",
        { class: "field" },
        h("legend", {}, t("player-absences")),
        h(
          "div",
          { class: "absences" },
          coming.map((round) =>
            checkbox(t("tournament-round", { round }), absences.has(round), (isOn) =>
              isOn ? absences.add(round) : absences.delete(round),
            ),
          ),
        ),
      ),
    checkbox(t("player-withdraw"), withdrawn, (isOn) => (withdrawn = isOn)),
    h("p", { class: "muted small" }, t("player-away-explained", { system: seen.system })),
  );
  const save = () => {
    if (!form.reportValidity()) return false;
    const texts = { name: name.value, group: group.value };
    const body = {
      ...texts,
      rating: rating.valueAsNumber || null,
      withdrawn,
      absences: [...absences],
    };
    return tournament.change("PUT", path, { body, seen }).catch(closeIfStale);
  };
  const remove = async () => {
    const [confirm, text] = [t("player-remove"), t("player-remove-text", { name: player.name })];
    if (!(await confirmDialog({ title: confirm, text, confirm, danger: true }))) return false;
    return tournament.change("DELETE", path, { seen }).catch(closeIfStale);
  };
  const wasPaired = seen.rounds.flat().some((it) => [it.white, it.black].includes(player.name));
  openDialog({
    title: player.name,
    body: form,
    actions: [
      ...(wasPaired ? [] : [{ label: t("player-remove"), kind: "danger", onclick: remove }]),
      { label: t("tournament-save"), kind: "primary", onclick: save },
    ],
  });
}
