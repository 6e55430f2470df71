// A page of the games that were found, and the way to the other pages.

import { latestOnly } from "../coach/latest.js";
import { withQuery } from "../core/address.js";
import { fill, h, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";
import { openMending } from "./corrections.js";
import { amount } from "./tally.js";
import { gameDetails, gameTitle, resultLabel } from "./words.js";

/** @import {FoundGame, Page} from "./protocol" */
/** @typedef {{offset: number, limit: number, quick: boolean}} Wanted */

const PAGE = 50;
const TYPING_PAUSE_MS = 200;

/**
 * @param {URLSearchParams} query
 * @param {(wanted: Wanted, signal: AbortSignal) => Promise<Page>} fetchPage
 * @param {AbortSignal} screen
 */
export function createResults(query, fetchPage, screen) {
  const begin = latestOnly(screen);
  const list = h("ol", { class: "imported-games" });
  const count = h("p", { class: "muted", role: "status", tabindex: -1 });
  const pager = h("div", { class: "row pager" });
  let offset = Number(/^\d{1,9}$/.exec(query.get("offset") ?? "") ?? 0);

  /** The first results of a long search are shown while the rest are found. */
  async function load(signal = begin()) {
    const page = await fetchPage({ offset, limit: PAGE, quick: true }, signal);
    draw(page);
    if (page.is_complete) return;
    draw(await fetchPage({ offset, limit: PAGE, quick: false }, signal));
  }

  /** @param {Page} page */
  function draw({ total, games, is_complete, unindexed }) {
    const isPlayed = query.get("source") === "played";
    const found = is_complete ? t("library-found", { count: total }) : t("search-searching");
    const waiting = unindexed > 0 ? t("library-indexing", { amount: amount(unindexed) }) : "";
    fill(
      list,
      games.map((game, index) => gameRow(game, isPlayed ? offset + index + 1 : undefined)),
    );
    setText(count, `${found} ${waiting}`.trim());
    fill(pager, is_complete && (total > PAGE || offset > 0) && pages(offset, total, turnTo));
  }

  /** @param {number} first */
  async function turnTo(first) {
    offset = first;
    await load();
    count.focus();
  }

  /** Starts again at the first page, once the typing pauses. */
  function reload() {
    const signal = begin();
    offset = 0;
    setTimeout(() => signal.aborted || load(signal).catch(reportFailure), TYPING_PAUSE_MS);
  }

  return { elements: [count, list, pager], count, load, reload };
}

/**
 * @param {FoundGame} game
 * @param {number} [place] in the list, for a game played here, which has no number of its own
 */
function gameRow(game, place) {
  const { id, number, variant, fault, result, ply } = game;
  const title = h("bdi", {}, gameTitle({ ...game, number: place ?? number }));
  const label = resultLabel(game);
  const at = { ply: ply ?? undefined };
  const href = place
    ? withQuery("/analysis", { game: id, ...at })
    : withQuery(`/library/${id}`, at);
  const move = ply !== null && t("search-at-move", { number: Math.ceil(ply / 2) });
  return h(
    "li",
    {},
    h("span", { class: "imported-number" }, place ?? number),
    h(
      "div",
      {},
      // A game with no variant has not even a position to show.
      variant ? h("a", { href }, title) : h("strong", {}, title),
      h("p", { class: "small muted" }, [gameDetails(game), move].filter(Boolean).join(" · ")),
      fault && h("p", { class: "small imported-fault" }, fault),
      fault && button({ label: t("library-mend"), icon: "edit", onclick: () => openMending(game) }),
    ),
    label && h("span", { class: "imported-result", "data-result": result }, label),
  );
}

/**
 * @param {number} offset
 * @param {number} total
 * @param {(offset: number) => Promise<void>} turnTo
 */
function pages(offset, total, turnTo) {
  const last = Math.max(Math.ceil(total / PAGE) - 1, 0) * PAGE;
  /** @type {(icon: "first" | "previous" | "next" | "last", to: number) => HTMLElement} */
  const turn = (icon, to) =>
    button({
      label: t("library-turn", { to: icon }),
      icon,
      iconOnly: true,
      disabled: to === offset,
      onclick: () => turnTo(to),
    });
  return [
    turn("first", 0),
    turn("previous", Math.max(offset - PAGE, 0)),
    h("span", {}, t("library-page", { page: Math.floor(offset / PAGE) + 1, of: last / PAGE + 1 })),
    turn("next", Math.min(offset + PAGE, last)),
    turn("last", last),
  ];
}
