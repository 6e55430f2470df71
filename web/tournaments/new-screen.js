// From a list of names to the first round.

import { api } from "../core/api.js";
import { fill, h, setText } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { language, t } from "../i18n.js";
import { NO_CLOCK, clockRequest } from "../play/start.js";
import { chosenRules } from "../rules/choice.js";
import { button, field } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";
import { nameInput, optionFields, roundsField, systemField } from "./format-fields.js";
import { tournamentPath } from "./live-tournament.js";
import { rosterField, rosterText } from "./roster-field.js";
import { loadTournamentStyles } from "./styles.js";

/** @import {Options} from "./format-fields.js" */
/** @import {RosterView, System, TournamentKey, TournamentSummary} from "./protocol" */

/** A list that was typed by hand outlives a reload. */
const DRAFT = "tournament-roster";
/** Up to so many players, all can meet in an afternoon. */
const SMALL_FIELD = 6;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const [earlier] = await Promise.all([
    api("GET", "/api/tournaments", { signal }),
    loadTournamentStyles(),
  ]);
  setTitle(t("tournament-new"));
  const name = nameInput("");
  name.placeholder = t("organiser-default-event", {
    date: new Date().toLocaleDateString(language()),
  });
  const format = formatQuestions();
  const roster = rosterField(sessionStorage.getItem(DRAFT) ?? "", (read, text) => {
    sessionStorage.setItem(DRAFT, text);
    format.suit(read);
  });
  await roster.read();

  const create = async () => {
    const players = form.reportValidity() && (await roster.players());
    if (!players) return;
    const body = { name: name.value.trim() || name.placeholder, players, ...format.answers() };
    /** @type {TournamentKey} */
    const { id, token } = await api("POST", "/api/tournaments", { body });
    sessionStorage.removeItem(DRAFT);
    // If this fails, the desk offers it again.
    await api("POST", `${tournamentPath(id)}/rounds`, { token }).catch(reportFailure);
    await navigate(`/organise/${id}`, { replace: true });
  };
  const submit = button({ label: t("tournament-create"), kind: "primary large", onclick: create });
  const form = h(
    "form",
    { class: "page stack tournament new-tournament" },
    h("h1", {}, t("tournament-new")),
    field(t("tournament-name"), name),
    roster.element,
    earlier.length > 0 && earlierRosters(earlier, roster.setText),
    format.elements,
    submit,
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  root.append(form);
}

/**
 * @param {TournamentSummary[]} earlier
 * @param {(text: string) => Promise<unknown>} use
 */
function earlierRosters(earlier, use) {
  const options = earlier.map(({ id, name }) => h("option", { value: id }, name));
  const select = h("select", {}, h("option", { value: "" }, "…"), options);
  const copy = async () => {
    if (select.value)
      await use(rosterText((await api("GET", tournamentPath(select.value))).players));
  };
  select.addEventListener("change", () => copy().catch(reportFailure));
  return field(t("roster-reuse"), select);
}

/** The answers follow the number of players, until the organiser gives their own. */
function formatQuestions() {
  /** @type {Options} */
  const options = {
    scoring: "2-1-0",
    tiebreaks: [],
    rules: chosenRules(),
    clock: structuredClone(NO_CLOCK),
  };
  /** @type {{system?: System, rounds?: boolean}} */
  const chosen = {};
  /** @type {System} */
  let system = "swiss";
  /** @type {RosterView} */
  let roster;
  let usualTiebreaks = options.tiebreaks;
  const [systems, more] = [h("div"), h("div", { class: "stack" })];
  const [explanation, rounds] = [h("p", { class: "muted small" }), roundsField(1)];
  rounds.input.addEventListener("input", () => (chosen.rounds = true));

  const explain = () => {
    const [usual] = roster.systems.filter((each) => each.system === system);
    const isEmpty = roster.players.length < 2;
    const length = isEmpty ? "" : t("tournament-length", { system, count: usual.rounds });
    setText(explanation, `${t("tournament-system-explained", { system })} ${length}`);
    rounds.element.hidden = rounds.input.disabled = system !== "swiss" || isEmpty;
    if (!chosen.rounds) rounds.input.valueAsNumber = usual.rounds;
    if (options.tiebreaks !== usualTiebreaks || String(usualTiebreaks) === String(usual.tiebreaks))
      return;
    options.tiebreaks = usualTiebreaks = usual.tiebreaks;
    fill(more, optionFields(options));
  };
  /** @param {System} other */
  const choose = (other) => {
    system = chosen.system = other;
    explain();
  };
  return {
    elements: [
      systems,
      explanation,
      rounds.element,
      h("details", { class: "folded" }, h("summary", {}, t("tournament-more-options")), more),
    ],
    /** @param {RosterView} read */
    suit(read) {
      roster = read;
      const count = read.players.length;
      const suited = chosen.system ?? (count > 0 && count <= SMALL_FIELD ? "round-robin" : "swiss");
      if (suited !== system || !systems.firstChild) fill(systems, systemField(suited, choose));
      system = suited;
      explain();
    },
    answers: () => ({
      system,
      rounds: system === "swiss" ? rounds.input.valueAsNumber : undefined,
      scoring: options.scoring,
      tiebreaks: options.tiebreaks,
      ...options.rules,
      clock: clockRequest(options.clock, false),
    }),
  };
}
