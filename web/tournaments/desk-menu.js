// What an organiser needs now and then: settings, links, downloads, and undoing.

import { h } from "../core/dom.js";
import { download } from "../core/download.js";
import { isPhoneApp } from "../core/host.js";
import { navigate } from "../core/router.js";
import { sharePanel } from "../friends/share.js";
import { t } from "../i18n.js";
import { NO_CLOCK, clockRequest, rulesOf } from "../play/start.js";
import { field } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { toast } from "../ui/toast.js";
import { nameInput, optionFields, roundsField, systemField } from "./format-fields.js";
import { tournamentPath } from "./live-tournament.js";
import { closeIfStale, openMenu } from "./parts.js";

/** @import {ClockChoice} from "../play/start.js" */
/** @import {ClockRequest, TimeControl} from "../protocol" */
/** @import {LiveTournament} from "./live-tournament.js" */

/** @param {LiveTournament} tournament */
export function openDeskMenu(tournament) {
  const seen = tournament.view;
  const [path, round] = [tournamentPath(seen.id), seen.rounds.length];
  // The device's own region, which is its spreadsheet's too.
  const decimal = (0.5).toLocaleString().includes(",") ? "comma" : "point";
  /** @type {(title: string, text: string) => Promise<boolean>} */
  const isSure = (title, text) => confirmDialog({ title, text, confirm: title, danger: true });
  const undo = async () => {
    const count = seen.rounds[round - 1].filter((it) => it.black !== null && it.result).length;
    if (!(await isSure(t("tournament-undo", { round }), t("tournament-undo-text", { count }))))
      return;
    await tournament.change("DELETE", `/rounds/${round}`, { seen });
  };
  const remove = async () => {
    if (!(await isSure(t("tournament-delete"), t("tournament-delete-text", { name: seen.name }))))
      return;
    await tournament.delete(seen);
    await navigate("/organise", { replace: true });
  };
  openMenu(seen.name, [
    { label: t("tournament-settings"), icon: "settings", onclick: () => openSettings(tournament) },
    !isPhoneApp && {
      label: t("tournament-second-device"),
      icon: "lock",
      onclick: () => showSecretLink(tournament),
    },
    {
      label: t("tournament-download-csv"),
      icon: "download",
      onclick: () => download(`${path}/standings.csv?decimal=${decimal}`, `${seen.name}.csv`),
    },
    {
      label: t("tournament-download-pdn"),
      icon: "download",
      onclick: () => download(`${path}/games.pdn`, `${seen.name}.pdn`),
    },
    round > 0 && { label: t("tournament-undo", { round }), icon: "undo", onclick: undo },
    { label: t("tournament-delete"), icon: "trash", onclick: remove },
    { label: t("tournament-all"), icon: "trophy", onclick: () => navigate("/organise") },
  ]);
}

/** @param {LiveTournament} tournament */
export async function showPublicLink({ view }) {
  const path = `/tournament/${view.id}`;
  const project = { label: t("tournament-project"), onclick: () => navigate(path) };
  if (isPhoneApp) return project.onclick();
  const body = await sharePanel(path, t("tournament-public-text"));
  openDialog({
    title: t("tournament-public"),
    body,
    actions: [{ ...project, icon: "television" }],
  });
}

/** @param {LiveTournament} tournament */
async function showSecretLink(tournament) {
  const path = `/organise/${tournament.view.id}#token=${tournament.token}`;
  const title = t("tournament-renew-link");
  const renew = async () => {
    const text = t("tournament-renew-link-text");
    if (!(await confirmDialog({ title, text, confirm: title, danger: true }))) return false;
    tournament.token = (await tournament.call("POST", "/token")).token;
    await showSecretLink(tournament);
    toast(t("tournament-link-renewed"));
  };
  openDialog({
    title: t("tournament-second-device"),
    body: await sharePanel(path, t("tournament-secret-text")),
    actions: [{ label: title, onclick: renew }],
  });
}

/** @param {LiveTournament} tournament */
function openSettings(tournament) {
  const seen = tournament.view;
  const { scoring, tiebreaks } = seen;
  const options = { scoring, tiebreaks, rules: rulesOf(seen), clock: clockChoice(seen.clock) };
  const [name, rounds] = [nameInput(seen.name), roundsField(Math.max(1, seen.rounds.length))];
  name.required = true;
  rounds.input.valueAsNumber = seen.planned_rounds;
  let { system } = seen;
  /** @param {typeof system} chosen */
  const choose = (chosen) => {
    system = chosen;
    rounds.element.hidden = rounds.input.disabled = system !== "swiss";
  };
  choose(system);
  const form = dialogForm(
    field(t("tournament-name"), name),
    seen.rounds.length === 0 && systemField(system, choose),
    rounds.element,
    h("div", { class: "stack" }, optionFields(options)),
  );
  const save = () => {
    if (!form.reportValidity()) return false;
    const body = {
      name: name.value,
      system,
      rounds: rounds.input.valueAsNumber,
      scoring: options.scoring,
      tiebreaks: options.tiebreaks,
      games: { ...options.rules, clock: clockRequest(options.clock, true) },
    };
    return tournament.change("PATCH", "", { body, seen }).catch(closeIfStale);
  };
  const actions = [{ label: t("tournament-save"), kind: "primary", onclick: save }];
  openDialog({ title: t("tournament-settings"), body: form, actions });
}

/**
 * @param {ClockRequest | null} clock
 * @returns {ClockChoice}
 */
function clockChoice(clock) {
  if (!clock) return structuredClone(NO_CLOCK);
  /** @param {TimeControl} control */
  const pace = (control) => ({
    minutes: control.initial_ms / 60_000,
    increment: control.increment_ms / 1000,
  });
  if ("white" in clock) return { kind: "each", white: pace(clock.white), black: pace(clock.black) };
  return { kind: "same", white: pace(clock), black: pace(clock) };
}
