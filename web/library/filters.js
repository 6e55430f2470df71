// The fields that narrow a list of games down. They keep their values in an address's query.

import { h } from "../core/dom.js";
import { SIDES } from "../game/sides.js";
import { sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { field } from "../ui/controls.js";

/** @import {VariantView} from "../protocol" */

const RESULTS = ["white", "black", "draw", "other", "faulty"];
const ORDERS = ["newest", "oldest", "longest", "shortest"];
const YEAR = /^[1-9]\d{3}$/;

/** @param {string | null} [value] */
export function yearInput(value) {
  return h("input", { value, inputmode: "numeric", maxlength: 4, placeholder: t("search-year") });
}

/** Half a year's digits filter nothing. @param {HTMLInputElement} input */
export function yearIn({ value }) {
  return YEAR.test(value) ? value : undefined;
}

/**
 * @param {URLSearchParams} query
 * @param {object} options
 * @param {() => void} options.onChange
 * @param {VariantView[]} [options.variants] to choose among, if the screen has no variant of its own
 */
export function createFilters(query, { onChange, variants }) {
  /** @type {(name: string, options: string[][]) => HTMLSelectElement} */
  const select = (name, options) =>
    h(
      "select",
      {},
      options.map(([value, label]) =>
        h("option", { value, selected: value === query.get(name) }, label),
      ),
    );
  /** @param {string | null} value */
  const searchBox = (value) => h("input", { type: "search", value, maxlength: 120 });
  const any = ["", t("library-result-option", { result: "any" })];
  const names = variants?.map(({ name }) => [name, t(`variant-${name}`)]);
  const controls = {
    player: searchBox(query.get("name") ?? query.get("player")),
    event: searchBox(query.get("event")),
    result: select("result", [any, ...RESULTS.map((it) => [it, resultOption(it)])]),
    color: select("color", [any, ...SIDES.map((side) => [side, sideName(side)])]),
    from: yearInput(query.get("from")),
    to: yearInput(query.get("to")),
    sort: select(
      "sort",
      ["", ...ORDERS].map((order) => [order, t("search-order", { order })]),
    ),
    variant: select("variant", [any, ...(names ?? [])]),
  };
  // A link names one player exactly; what is typed over it is only words.
  let isWholeName = query.has("name");
  controls.player.addEventListener("input", () => (isWholeName = false));
  const hasPlayer = () =>
    /[\p{L}\p{N}]/u.test(controls.player.value) || query.get("source") === "played";

  /** Only those that have a value. @returns {Record<string, string>} */
  function values() {
    const { player, event, result, color, from, to, sort, variant } = controls;
    color.disabled = !hasPlayer();
    const all = {
      import: query.get("import"),
      [isWholeName ? "name" : "player"]: player.value.trim(),
      event: event.value.trim(),
      result: result.value,
      color: hasPlayer() && color.value,
      from: yearIn(from),
      to: yearIn(to),
      sort: sort.value,
      variant: variant.value,
    };
    return Object.fromEntries(
      Object.entries(all).flatMap(([name, it]) => (it ? [[name, it]] : [])),
    );
  }

  const { color, from, to, sort, variant } = values();
  const element = h(
    "search",
    { class: "stack", oninput: onChange },
    h(
      "div",
      { class: "library-filters" },
      field(t("library-player"), controls.player),
      field(t("library-event"), controls.event),
      field(t("library-result"), controls.result),
    ),
    h(
      "details",
      { class: "more-filters", open: Boolean(color || from || to || sort || variant) },
      h("summary", {}, t("search-more")),
      h(
        "div",
        {},
        field(t("search-from"), controls.from),
        field(t("search-to"), controls.to),
        field(t("search-colour"), controls.color),
        variants && field(t("search-variant"), controls.variant),
        field(t("search-sort"), controls.sort),
      ),
    ),
  );
  return { element, values, controls };
}

/** @param {string} result */
function resultOption(result) {
  if (result === "white" || result === "black") return t("game-side-wins", { side: result });
  return result === "draw" ? t("game-drawn") : t("library-result-option", { result });
}
