// Tickets: a QR code that seats one player at one table's game.

import { h } from "../core/dom.js";
import { onceReachable, qrCode, sharePanel } from "../friends/share.js";
import { otherSide } from "../game/sides.js";
import { sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { openPrintDialog, paper } from "./paper.js";
import { boardPath } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {Side} from "../protocol" */
/** @import {Ticket, TournamentView} from "./protocol" */
/**
 * @typedef {object} TicketFace
 * @property {string} path that the code opens
 * @property {string} event
 * @property {number} board
 * @property {Side} side
 * @property {string} name
 * @property {string} rival
 */

/**
 * @param {TournamentView} view
 * @param {number} round
 * @param {Ticket} ticket
 * @returns {TicketFace}
 */
function faceOf(view, round, { board, side, game, invite }) {
  const pairing = view.rounds[round - 1][board - 1];
  return {
    path: `/game/${game}#invite=${invite}&side=${side}`,
    event: `${view.name} · ${t("tournament-round", { round }).replace(" ", "\u00a0")}`,
    board,
    side,
    name: pairing[side] ?? "",
    rival: pairing[otherSide(side)] ?? "",
  };
}

/**
 * To show, or to print and cut out.
 * @param {() => Promise<TicketFace[]>} issue is called once other devices can reach the server
 */
export async function openTicketSheet(issue) {
  const body = await onceReachable(async (origin, reach) => {
    const tickets = (await issue()).map(async ({ path, event, board, side, name, rival }) =>
      h(
        "li",
        { "data-address": origin + path },
        await qrCode(origin + path),
        h(
          "div",
          {},
          h("small", {}, event),
          h("h2", {}, t("tournament-board", { board })),
          h("strong", {}, name),
          h("span", {}, t("friend-you-play", { side })),
          h("span", {}, t("ticket-against", { name: rival })),
        ),
      ),
    );
    if (tickets.length === 0) return h("p", {}, t("organiser-all-seated"));
    return h(
      "div",
      { class: "stack" },
      h("p", { class: "muted small" }, `${t("ticket-explained")} ${reach}`),
      paper(h("ul", { class: "tickets" }, await Promise.all(tickets))),
    );
  });
  openPrintDialog(t("tournament-tickets"), body);
}

/**
 * For every empty seat of the boards that have no result.
 * @param {LiveTournament} tournament
 * @param {number} round
 */
export function printTickets(tournament, round) {
  const seen = tournament.view;
  return openTicketSheet(async () => {
    /** @type {Ticket[]} */
    const tickets = await tournament.call("POST", `/rounds/${round}/tickets`, { seen });
    return tickets.filter((it) => it.invite).map((it) => faceOf(seen, round, it));
  });
}

/**
 * One table's two seats: their tickets, and new ones.
 * @param {LiveTournament} tournament
 * @param {TournamentView} seen
 * @param {number} round
 * @param {number} board
 */
export async function openSeats(tournament, seen, round, board) {
  /** @returns {Promise<Ticket[]>} */
  const issue = () =>
    tournament.call("POST", `/rounds/${round}/tickets`, { body: { boards: [board] }, seen });
  /** @param {Ticket} ticket */
  const show = async (ticket) => {
    const { name, path } = faceOf(seen, round, ticket);
    if (!ticket.invite) return toast(t("ticket-taken", { name }));
    const body = await sharePanel(path, t("ticket-scan", { board, side: ticket.side }));
    openDialog({ title: t("ticket-of", { name }), body });
  };
  const rows = (await issue()).map((ticket, seat) => {
    const { name, side } = faceOf(seen, round, ticket);
    const renew = async () => {
      const [title, confirm] = [t("ticket-of", { name }), t("ticket-renew")];
      if (!(await confirmDialog({ title, confirm, text: t("ticket-renew-text") }))) return;
      const path = `${boardPath(round, board)}/seats/${side}`;
      await show((await tournament.call("DELETE", path, { seen }))[seat]);
    };
    const look = async () => show((await issue())[seat]);
    return h(
      "div",
      { class: "stack seat-row", role: "group", "aria-label": name },
      h("p", {}, h("strong", {}, name), ` · ${sideName(side)}`),
      h(
        "div",
        { class: "row" },
        ticket.invite
          ? button({ label: t("ticket-show"), kind: "primary", onclick: look })
          : h("span", { class: "badge good" }, t("ticket-seated")),
        button({ label: t("ticket-renew"), onclick: renew }),
      ),
    );
  });
  openDialog({ title: t("tournament-board", { board }), body: rows });
}
