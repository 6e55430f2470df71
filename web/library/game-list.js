// Imported games, with their filters. The address keeps the filters and the page, so that going
// back from a game finds the list as it was.

import { replaceAddress, withQuery } from "../core/address.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { download } from "../core/download.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { createFilters } from "./filters.js";
import { createResults } from "./results.js";

/** @import {VariantView} from "../protocol" */
/** @import {Page} from "./protocol" */
/**
 * @typedef {object} Shelf
 * @property {string} title
 * @property {number} faults
 * @property {HTMLElement[]} [tools]
 * @property {(HTMLElement | false)[]} [notices]
 */

/**
 * @param {URLSearchParams} query
 * @param {Shelf & {variants: VariantView[]}} shelf
 * @param {AbortSignal} signal
 */
export async function createGameList(query, { title, faults, tools, notices, variants }, signal) {
  const filters = createFilters(query, { variants, onChange: () => results.reload() });
  const save = button({ label: t("library-download"), icon: "download", onclick: saveAll });
  /** The variant of the first game shown. @type {string | undefined} */
  let variant;

  const results = createResults(
    query,
    async ({ offset, limit }, signal) => {
      const place = { ...filters.values(), offset: offset || undefined };
      /** @type {Page} */
      const page = await api("GET", withQuery("/api/library/games", { ...place, limit }), {
        signal,
      });
      replaceAddress(withQuery("/library", place));
      save.hidden = page.total === 0;
      variant = page.games.find((game) => game.variant)?.variant ?? variant;
      return page;
    },
    signal,
  );

  async function saveAll() {
    const chosen = filters.values();
    await download(withQuery("/api/library/games.pdn", chosen));
    if (chosen.result && chosen.result !== "faulty") return;
    const faulty = withQuery("/api/library/games", { ...chosen, result: "faulty", limit: 0 });
    /** @type {Page} */
    const { total } = await api("GET", faulty, { signal });
    if (total > 0) toast(t("library-downloaded-faults", { count: total }));
  }

  const showFaulty = () => {
    filters.controls.result.value = "faulty";
    results.reload();
  };
  const warning =
    faults > 0 &&
    h(
      "div",
      { class: "notice warning row" },
      t("library-faults", { count: faults }),
      button({ label: t("library-show-faults", { count: faults }), onclick: showFaulty }),
    );

  await results.load();
  const heading = h("h2", {}, h("bdi", {}, title));
  const element = h(
    "section",
    { class: "stack shelf" },
    h("header", { class: "row" }, heading, h("div", { class: "row" }, save, tools)),
    warning,
    notices,
    filters.element,
    results.elements,
  );
  return { element, variant: () => variant };
}
