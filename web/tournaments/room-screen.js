// The public page, for the projector and for parents. It can change nothing.

import { h } from "../core/dom.js";
import { every } from "../core/time.js";
import { keepAwake } from "../friends/awake.js";
import { fullscreenTools } from "../friends/fullscreen.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { liveBoards } from "./live-boards.js";
import { LiveTournament } from "./live-tournament.js";
import { pairingsTable, roundStepper } from "./pairings.js";
import { heading, tabs } from "./parts.js";
import { redraw } from "./redraw.js";
import { standingsPanel } from "./standings.js";
import { loadTournamentStyles } from "./styles.js";

const TABS = ["round", "standings", "live"];
/** As in the style sheet: from here on, everything shows at once. */
const WIDE = "(min-width: 60rem)";
const PAGE_MS = 10_000;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, params: { id }, query, signal, setTitle }) {
  const [tournament] = await Promise.all([LiveTournament.open(id, signal), loadTournamentStyles()]);
  const usual = tournament.view.finished ? "standings" : "round";
  const tab = TABS.find((name) => name === query.get("tab")) ?? usual;
  const pairings = h("div");
  const stepper = roundStepper(tournament, (round) => {
    const { view } = tournament;
    redraw(pairings, [[view.version, round]], () => pairingsTable(view, round));
  });
  /** @type {(name: string, ...content: HTMLElement[]) => HTMLElement} */
  const part = (name, ...content) =>
    h("section", { class: ["stack", `room-${name}`, name === tab && "current"] }, content);

  const live = part("live", h("h2", {}, t("tournament-tab", { tab: "live" })));
  const wide = matchMedia(WIDE);
  // A phone follows the games only if it is asked to.
  const followGames = () => {
    if (live.children.length > 1 || !(tab === "live" || wide.matches)) return;
    live.append(liveBoards(tournament));
  };
  wide.addEventListener("change", followGames, { signal });
  followGames();

  const tools = fullscreenTools().map(({ label, icon, onclick }) =>
    button({ label, icon, onclick }),
  );
  root.append(
    h(
      "section",
      { class: "page stack tournament room" },
      heading(tournament, setTitle, tools),
      tabs(tournament, `/tournament/${id}`, TABS, tab),
      h(
        "div",
        { class: "room-parts" },
        part("round", stepper.element, pairings),
        part("standings", h("h2", {}, t("tournament-standings")), standingsPanel(tournament)),
        live,
      ),
    ),
  );
  if (wide.matches) keepAwake(signal);
  every(PAGE_MS, turnPage, signal);
}

/** Nobody scrolls a projector. */
function turnPage() {
  if (!document.fullscreenElement) return;
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: isAtEnd ? 0 : scrollY + innerHeight * 0.8, behavior: "smooth" });
}
