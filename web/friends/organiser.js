// Games between other people: set up, handed out by QR code, and watched on one page.

import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { preference, setPreference } from "../core/preferences.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { LiveGame } from "../live/live-game.js";
import { LiveSocket } from "../live/socket.js";
import { loadPlayStyles } from "../play/styles.js";
import { clockField, nameField, namesField, rulesField } from "../play/setup-fields.js";
import { NO_CLOCK, clockRequest, givenNames } from "../play/start.js";
import { chosenRules } from "../rules/choice.js";
import { logo } from "../shell/logo.js";
import { button, field, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { reportFailure } from "../ui/toast.js";
import { liveCard } from "./live-card.js";
import { showSeatSheet } from "./seat-sheet.js";

/** @import {ClockChoice} from "../play/start.js" */
/** @import {GameSummary, Seats} from "../protocol" */

const PAGE = 100;
/** Half of what the server lets one socket watch. */
const GAMES_A_SOCKET = 100;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  const [organised] = await Promise.all([
    organisedGames(signal),
    loadPlayStyles(),
    loadStyles(new URL("./organiser.css", import.meta.url)),
  ]);
  const events = [...new Set(organised.flatMap((game) => game.event ?? []))];
  const event = query.get("event") ?? events.at(0);
  setTitle(event ?? t("organiser-title"));
  const page = h("section", { class: "page stack organiser" });
  root.append(page);
  if (event === undefined) return page.append(introduction());

  const nextSocket = socketDealer(signal);
  const cards = h("ol", { class: "card-grid" });
  /** @type {Map<string, LiveGame>} */
  const games = new Map();
  /** @param {string[]} ids */
  const add = async (ids) => {
    const opened = ids.map((id) => LiveGame.open(id, nextSocket(), signal));
    for (const game of await Promise.all(opened)) {
      let rematch = game.view.next_game;
      games.set(game.view.id, game);
      cards.append(liveCard(game, signal, () => games.delete(game.view.id)));
      game.onChange(() => {
        if (game.view.next_game === rematch || !game.view.next_game) return;
        rematch = game.view.next_game;
        add([rematch]).catch(reportFailure);
      });
    }
  };
  const own = organised.filter((game) => game.event === event);
  await add(own.sort((a, b) => a.created_at - b.created_at).map((game) => game.id));

  const addGame = () => askForGame(event, (id) => add([id]));
  page.append(
    h(
      "header",
      { class: "row title-row" },
      h("div", {}, h("p", { class: "eyebrow" }, t("organiser-title")), h("h1", {}, event)),
      h(
        "div",
        { class: "row" },
        button({ label: t("organiser-add"), icon: "plus", kind: "primary", onclick: addGame }),
        button({
          label: t("organiser-codes"),
          icon: "print",
          onclick: () => showSeatSheet(event, [...games.values()]),
        }),
        linkButton({
          label: t("organiser-download"),
          icon: "download",
          href: `/api/games.pdn?${new URLSearchParams({ organised: "true", event })}`,
          download: `${event}.pdn`,
        }),
      ),
    ),
    cards,
    otherEvents(events, event),
  );
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<GameSummary[]>}
 */
async function organisedGames(signal) {
  const games = [];
  for (;;) {
    const query = `organised=true&offset=${games.length}&limit=${PAGE}`;
    const page = await api("GET", `/api/games?${query}`, { signal });
    games.push(...page);
    if (page.length < PAGE) return games;
  }
}

/**
 * Gives the socket for one more game.
 * @param {AbortSignal} signal
 */
function socketDealer(signal) {
  /** @type {LiveSocket[]} */
  const sockets = [];
  let dealt = 0;
  return () => (sockets[Math.floor(dealt++ / GAMES_A_SOCKET)] ??= new LiveSocket(signal));
}

/** @param {string} event */
const openEvent = (event) => navigate(`/organise?${new URLSearchParams({ event })}`);

function introduction() {
  const onclick = () => askForGame();
  return h(
    "div",
    { class: "stack empty" },
    logo(),
    h("h1", {}, t("organiser-title")),
    h("p", { class: "muted" }, t("organiser-introduction")),
    button({ label: t("organiser-first"), icon: "plus", kind: "primary large", onclick }),
  );
}

/**
 * @param {string[]} events
 * @param {string} current
 */
function otherEvents(events, current) {
  const options = events.map((event) =>
    h("option", { value: event, selected: event === current }, event),
  );
  const select = h("select", {}, options);
  select.addEventListener("change", () => openEvent(select.value));
  return h(
    "footer",
    { class: "row" },
    events.length > 1 && field(t("organiser-events"), select),
    button({ label: t("organiser-new-event"), icon: "trophy", onclick: () => askForGame() }),
  );
}

/**
 * @param {string} [event] without one, the game begins a new event
 * @param {(id: string) => Promise<void>} [onAdded]
 */
function askForGame(event, onAdded) {
  /** @type {ClockChoice} */
  const clock = JSON.parse(JSON.stringify(preference("organiser-clock", NO_CLOCK)));
  const names = { white: "", black: "" };
  let typedEvent = "";
  const form = dialogForm(
    !event && nameField(t("organiser-event-name"), "", (name) => (typedEvent = name)),
    namesField(names),
    clockField(clock, false),
    rulesField(),
  );
  const create = async () => {
    if (!form.reportValidity()) return false;
    const today = new Date().toLocaleDateString(document.documentElement.lang);
    const name = event ?? (typedEvent.trim() || t("organiser-default-event", { date: today }));
    const seats = { white: "invite", black: "invite", names: givenNames(names) };
    const body = { ...chosenRules(), ...seats, event: name, clock: clockRequest(clock, false) };
    /** @type {Seats} */
    const { id } = await api("POST", "/api/games", { body });
    void setPreference("organiser-clock", clock);
    await (onAdded ? onAdded(id) : navigate("/organise"));
  };
  openDialog({
    title: event ? t("organiser-add") : t("organiser-new-event"),
    body: form,
    actions: [{ label: t("organiser-create"), kind: "primary", onclick: create }],
  });
}
