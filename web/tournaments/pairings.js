// A round's boards, to look at or to print, and the way between rounds.

import { pieceIcon } from "../board/diagram.js";
import { h, setText } from "../core/dom.js";
import { sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { isForfeit, scored } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {TournamentView} from "./protocol" */

/**
 * Shows the last round, unless another is chosen. A new round brings it back to the last.
 * @param {LiveTournament} tournament
 * @param {(round: number) => void} draw is given 0 before the first
 */
export function roundStepper(tournament, draw) {
  let [round, paired] = [0, 0];
  const title = h("h2", { "aria-live": "polite", tabindex: -1 });
  /** @type {(label: string, icon: "previous" | "next", by: number) => HTMLButtonElement} */
  const step = (label, icon, by) =>
    button({ label, icon, kind: "quiet", iconOnly: true, onclick: () => show(round + by) });
  const earlier = step(t("tournament-earlier-round"), "previous", -1);
  const later = step(t("tournament-later-round"), "next", 1);
  /** @param {number} wanted */
  const show = (wanted) => {
    round = wanted;
    const focused = document.activeElement;
    earlier.disabled = round <= 1;
    later.disabled = round >= paired;
    if (focused instanceof HTMLButtonElement && focused.disabled) title.focus();
    setText(title, round > 0 ? t("tournament-round", { round }) : t("tournament-not-begun"));
    draw(round);
  };
  tournament.follow(() => {
    const isNew = tournament.view.rounds.length !== paired;
    paired = tournament.view.rounds.length;
    show(isNew ? paired : round);
  });
  return { element: h("div", { class: "round-stepper" }, earlier, title, later), title };
}

/**
 * @param {TournamentView} view
 * @param {"white" | "black"} side
 */
export function sideHeading(view, side) {
  return [pieceIcon(`${side}-man`, view.rules.variant), " ", sideName(side)];
}

/**
 * @param {TournamentView} view
 * @param {number} round
 */
export function pairingsTable(view, round) {
  const boards = view.rounds[round - 1] ?? [];
  const rows = boards.map(({ white, black, result }, index) => {
    const score = scored(view, result)
      .slice(0, black === null ? 1 : 2)
      .join(" – ");
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, black !== null && index + 1),
      h("td", { class: "name" }, white),
      h("td", { class: "score" }, score, isForfeit(result) && "*"),
      h("td", { class: ["name", black === null && "muted"] }, black ?? t("tournament-bye")),
    );
  });
  return h(
    "div",
    { class: "stack" },
    h(
      "table",
      { class: "figures pairings" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, t("tournament-column-board")),
          h("th", { scope: "col", class: "name" }, sideHeading(view, "white")),
          h("th", { scope: "col" }, t("tournament-column-points")),
          h("th", { scope: "col", class: "name" }, sideHeading(view, "black")),
        ),
      ),
      h("tbody", {}, rows),
    ),
    boards.some(({ result }) => isForfeit(result)) &&
      h("p", { class: "muted small" }, t("tournament-forfeit-key")),
  );
}
