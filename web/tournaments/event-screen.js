// An event: loose games between other people under one name, with no rounds and no standings.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { preference, setPreference } from "../core/preferences.js";
import { invitationPath } from "../friends/invitation.js";
import { SIDES, otherSide } from "../game/sides.js";
import { playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { LiveGame } from "../live/live-game.js";
import { LiveSocket } from "../live/socket.js";
import { clockField, namesField, rulesField } from "../play/setup-fields.js";
import { NO_CLOCK, clockRequest, givenNames } from "../play/start.js";
import { chosenRules } from "../rules/choice.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { reportFailure } from "../ui/toast.js";
import { liveCard } from "./live-card.js";
import { openTicketSheet } from "./tickets.js";

/** @import {ClockChoice} from "../play/start.js" */
/** @import {GameSummary, Seats} from "../protocol" */

/** Half of what the server lets one socket watch. */
const GAMES_A_SOCKET = 100;

/**
 * @param {import("../core/router.js").Screen} screen
 * @param {string} event
 * @param {GameSummary[]} own its games
 */
export async function showEvent({ root, signal, setTitle }, event, own) {
  setTitle(event);
  const nextSocket = socketDealer(signal);
  const cards = h("ol", { class: "card-grid live-boards" });
  /** @type {Map<string, LiveGame>} */
  const games = new Map();
  /** @param {string[]} ids */
  const add = async (ids) => {
    const opened = ids.map((id) => LiveGame.open(id, nextSocket(), signal));
    for (const game of await Promise.all(opened)) {
      let rematch = game.view.next_game;
      games.set(game.view.id, game);
      cards.append(liveCard(game, signal, { onDeleted: () => games.delete(game.view.id) }));
      game.onChange(() => {
        if (game.view.next_game === rematch || !game.view.next_game) return;
        rematch = game.view.next_game;
        add([rematch]).catch(reportFailure);
      });
    }
  };
  await add(own.sort((a, b) => a.created_at - b.created_at).map((game) => game.id));

  const addGame = () => askForGame(event, (id) => add([id]));
  const page = h(
    "section",
    { class: "page stack tournament" },
    h(
      "header",
      {},
      h("h1", {}, event),
      h(
        "div",
        { class: "row" },
        button({ label: t("organiser-add"), icon: "plus", kind: "primary", onclick: addGame }),
        button({
          label: t("organiser-codes"),
          icon: "print",
          onclick: () => openTicketSheet(async () => ticketsOf(event, [...games.values()])),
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
  );
  root.append(page);
}

/**
 * @param {string} event
 * @param {LiveGame[]} games
 */
function ticketsOf(event, games) {
  return games.flatMap((game, index) =>
    SIDES.filter((side) => game.invites[side] && !game.view.players[side].seated).map((side) => ({
      path: invitationPath(game, side),
      event,
      board: index + 1,
      side,
      name: playerName(game.view, side, []),
      rival: playerName(game.view, otherSide(side), []),
    })),
  );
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

/**
 * @param {string} event
 * @param {(id: string) => Promise<void>} onAdded
 */
function askForGame(event, onAdded) {
  /** @type {ClockChoice} */
  const clock = JSON.parse(JSON.stringify(preference("organiser-clock", NO_CLOCK)));
  const names = { white: "", black: "" };
  const form = dialogForm(namesField(names), clockField(clock, false), rulesField());
  const create = async () => {
    if (!form.reportValidity()) return false;
    const seats = { white: "invite", black: "invite", names: givenNames(names) };
    const body = { ...chosenRules(), ...seats, event, clock: clockRequest(clock, false) };
    /** @type {Seats} */
    const { id } = await api("POST", "/api/games", { body });
    setPreference("organiser-clock", clock);
    await onAdded(id);
  };
  openDialog({
    title: t("organiser-add"),
    body: form,
    actions: [{ label: t("organiser-create"), kind: "primary", onclick: create }],
  });
}
