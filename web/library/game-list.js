// Imported games, with their filters. The address keeps the filters and the page, so that going
// back from a game finds the list as it was.

import { replaceAddress } from "../core/address.js";
import { api } from "../core/api.js";
import { fill, h, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { button, field, linkButton } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";
import { gameDetails, gameTitle, resultLabel } from "./words.js";

/** @import {GameHeading, GamePage} from "./protocol" */

const PAGE = 50;
const TYPING_PAUSE_MS = 200;
const FILTERS = ["import", "player", "event", "result"];
const RESULTS = ["white", "black", "draw", "other", "faulty"];

/**
 * @param {URLSearchParams} query
 * @param {{title: string, faults: number, tool?: HTMLElement}} shelf
 * @param {AbortSignal} signal
 */
export async function createGameList(query, { title, faults, tool }, signal) {
  const filters = new URLSearchParams([...query].filter(([name]) => FILTERS.includes(name)));
  if (!RESULTS.includes(filters.get("result") ?? "")) filters.delete("result");
  let offset = Number(/^\d{1,9}$/.exec(query.get("offset") ?? "") ?? 0);
  let loading = new AbortController();
  let typing = 0;
  signal.addEventListener("abort", () => clearTimeout(typing));

  const heading = h("h2", { tabindex: -1 }, h("bdi", {}, title));
  const list = h("ol", { class: "imported-games" });
  const count = h("p", { class: "muted", role: "status" });
  const pager = h("div", { class: "row pager" });
  const download = linkButton({ label: t("library-download"), icon: "download", href: "" });
  const result = h(
    "select",
    { onchange: () => filterBy("result", result.value) },
    ["", ...RESULTS].map((value) =>
      h("option", { value, selected: value === filters.get("result") }, resultOption(value)),
    ),
  );
  const showFaulty = () => filterBy("result", (result.value = "faulty"));
  const warning =
    faults > 0 &&
    h(
      "div",
      { class: "notice warning row" },
      t("library-faults", { count: faults }),
      button({ label: t("library-show-faults", { count: faults }), onclick: showFaulty }),
    );

  async function load() {
    loading.abort();
    loading = new AbortController();
    const address = new URLSearchParams(
      offset > 0 ? [...filters, ["offset", `${offset}`]] : filters,
    );
    /** @type {GamePage} */
    const { total, games } = await api("GET", `/api/library/games?${address}&limit=${PAGE}`, {
      signal: AbortSignal.any([signal, loading.signal]),
    });
    replaceAddress(address.size > 0 ? `/library?${address}` : "/library");
    fill(list, games.map(gameRow));
    setText(count, t("library-found", { count: total }));
    download.href = `/api/library/games.pdn?${filters}`;
    download.hidden = total === 0;
    fill(pager, (total > PAGE || offset > 0) && pages(offset, total, turnTo));
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  function filterBy(name, value) {
    if (value) filters.set(name, value);
    else filters.delete(name);
    offset = 0;
    clearTimeout(typing);
    typing = setTimeout(() => load().catch(reportFailure), TYPING_PAUSE_MS);
  }

  /** @param {number} first */
  async function turnTo(first) {
    offset = first;
    await load();
    heading.focus();
  }

  /** @param {"player" | "event"} name */
  function searchBox(name) {
    const input = h("input", { type: "search", value: filters.get(name), maxlength: 120 });
    input.addEventListener("input", () => filterBy(name, input.value.trim()));
    return input;
  }

  await load();
  return h(
    "section",
    { class: "stack shelf" },
    h("header", { class: "row" }, heading, h("div", { class: "row" }, download, tool)),
    warning,
    h(
      "search",
      { class: "library-filters" },
      field(t("library-player"), searchBox("player")),
      field(t("library-event"), searchBox("event")),
      field(t("library-result"), result),
    ),
    count,
    list,
    pager,
  );
}

/** @param {string} result */
function resultOption(result) {
  if (result === "white" || result === "black") return t("game-side-wins", { side: result });
  return result === "draw" ? t("game-drawn") : t("library-result-option", { result });
}

/** @param {GameHeading} game */
function gameRow(game) {
  const { id, number, variant, fault, result } = game;
  const title = h("bdi", {}, gameTitle(game));
  const label = resultLabel(game);
  return h(
    "li",
    {},
    h("span", { class: "imported-number" }, number),
    h(
      "div",
      {},
      // A game with no variant has not even a position to show.
      variant ? h("a", { href: `/library/${id}` }, title) : h("strong", {}, title),
      h("p", { class: "small muted" }, gameDetails(game)),
      fault && h("p", { class: "small imported-fault" }, fault),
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
