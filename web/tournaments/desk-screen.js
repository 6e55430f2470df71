// The organiser's desk. Without the tournament's token, it leads to the public page.

import { here, replaceAddress } from "../core/address.js";
import { ApiError, api } from "../core/api.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { openDeskMenu, showPublicLink } from "./desk-menu.js";
import { liveBoards } from "./live-boards.js";
import { LiveTournament, tournamentPath } from "./live-tournament.js";
import { heading, tabs } from "./parts.js";
import { playersPanel } from "./players-panel.js";
import { roundPanel } from "./round-panel.js";
import { openPrintMenu } from "./sheets.js";
import { standingsPanel } from "./standings.js";
import { loadTournamentStyles } from "./styles.js";

/** @import {TournamentSummary} from "./protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, params: { id }, query, signal, setTitle }) {
  const [token] = await Promise.all([tokenOf(id, signal), loadTournamentStyles()]);
  const tournament = await LiveTournament.open(id, signal, token);
  if (!token) {
    toast(t("tournament-bad-token"));
    return navigate(`/tournament/${id}`, { replace: true });
  }

  /** @type {number | undefined} */
  let roundInView;
  /** @type {Record<string, () => HTMLElement>} */
  const panels = {
    round: () => roundPanel(tournament, (round) => (roundInView = round)),
    standings: () => standingsPanel(tournament),
    players: () => playersPanel(tournament),
    live: () => liveBoards(tournament),
  };
  const tab = Object.keys(panels).find((name) => name === query.get("tab")) ?? "round";
  const print = () => openPrintMenu(tournament, roundInView ?? tournament.view.rounds.length);
  const tools = [
    button({
      label: t("tournament-show"),
      icon: "television",
      onclick: () => showPublicLink(tournament),
    }),
    button({ label: t("organiser-print"), icon: "print", onclick: print }),
    button({
      label: t("tournament-more"),
      icon: "more",
      iconOnly: true,
      onclick: () => openDeskMenu(tournament),
    }),
  ];
  root.append(
    h(
      "section",
      { class: "page stack tournament" },
      heading(tournament, setTitle, tools),
      tabs(tournament, `/organise/${id}`, Object.keys(panels), tab),
      panels[tab](),
    ),
  );
}

/**
 * A secret link gives it to this browser, and then leaves the address.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function tokenOf(id, signal) {
  const linked = new URLSearchParams(here().hash.slice(1)).get("token");
  if (linked) {
    const options = { token: encodeURIComponent(linked), signal };
    await api("POST", `${tournamentPath(id)}/organisers`, options).catch((error) => {
      if (!(error instanceof ApiError && error.code === "bad-token")) throw error;
    });
    replaceAddress(here().pathname);
  }
  /** @type {TournamentSummary[]} */
  const own = await api("GET", "/api/tournaments", { signal });
  return own.find((tournament) => tournament.id === id)?.token;
}
