// Beside the board: what was played from its position, by whom, and how it went.

import { withQuery } from "../../core/address.js";
import { api, describeError, isAbort } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { explorerFilter, setExplorerFilter } from "../../library/explorer-filter.js";
import { openPlayers } from "../../library/players-dialog.js";
import { amount, resultsBar } from "../../library/tally.js";
import { importName } from "../../library/words.js";
import { button } from "../../ui/controls.js";
import { evaluationChip } from "../evaluation.js";
import { latestOnly } from "../latest.js";

/** @import {Exploration, ListedImport} from "../../library/protocol" */
/** @import {ExplorerFilter} from "../../library/explorer-filter.js" */
/** @import {BookMove} from "../protocol" */
/** @import {Desk} from "./desk.js" */

const INDEX_POLL_MS = 2000;

export class Explorer {
  #source = h("select", { "aria-label": t("explorer-source") });
  #who = h("div", { class: "explorer-who" });
  #body = h("div", { class: "explorer-body" });
  element = h(
    "section",
    { class: "explorer", hidden: true, "aria-label": t("explorer-title") },
    h("header", {}, this.#source, this.#who),
    this.#body,
  );
  #hasSources = false;
  #desk;
  #begin;

  /**
   * @param {Desk} desk
   * @param {AbortSignal} signal
   */
  constructor(desk, signal) {
    this.#desk = desk;
    this.#begin = latestOnly(signal);
    this.#source.addEventListener("change", () => {
      const { value } = this.#source;
      const { from, to } = explorerFilter();
      this.#choose(
        value === "played" ? { source: value, from, to } : { import: value || undefined, from, to },
      );
    });
    desk.addEventListener("arrive", () => this.#load());
    desk.addEventListener("leave", () => {
      this.#begin();
      this.#body.ariaBusy = "true";
    });
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.element.hidden = !isOpen;
    void this.#load();
  }

  /** @param {ExplorerFilter} filter */
  #choose(filter) {
    setExplorerFilter(filter);
    void this.#load();
  }

  async #load() {
    const signal = this.#begin();
    if (this.element.hidden) return;
    try {
      if (!this.#hasSources) await this.#listSources(signal);
      const filter = explorerFilter();
      this.#drawWho(filter);
      const { request } = this.#desk;
      const body = { ...request, ...filter, profile: profileId() };
      /** @type {Exploration} */
      const found = await api("POST", "/api/library/explore", { body, signal });
      /** @type {BookMove[]} */
      const book =
        found.moves.length > 0
          ? []
          : await api("POST", "/api/analysis/book", { body: request, signal });
      this.#draw(this.#played(found, filter), this.#book(book));
      if (found.unindexed > 0) setTimeout(() => signal.aborted || this.#load(), INDEX_POLL_MS);
    } catch (error) {
      if (!isAbort(error)) this.#draw(h("p", { role: "alert" }, describeError(error)));
    }
  }

  /** @param {AbortSignal} signal */
  async #listSources(signal) {
    /** @type {ListedImport[]} */
    const imports = await api("GET", "/api/library/imports", { signal });
    const { import: id, ...others } = explorerFilter();
    if (id && !imports.some((each) => each.id === id)) setExplorerFilter(others);
    fill(
      this.#source,
      h("option", { value: "" }, t("explorer-imports")),
      h("option", { value: "played" }, t("explorer-played")),
      imports.map((each) => h("option", { value: each.id }, importName(each))),
    );
    this.#hasSources = true;
  }

  /** @param {ExplorerFilter} filter */
  #drawWho(filter) {
    const { source, import: id, name, player, color, from, to } = filter;
    this.#source.value = source ?? id ?? "";
    const years = (from || to) && `${from ?? ""}–${to ?? ""}`;
    const parts = [name ?? player, color && t("explorer-with", { side: color }), years].filter(
      Boolean,
    );
    const label = parts.join(" · ") || t("explorer-anybody");
    if (this.#who.textContent === label) return;
    const onclick = () =>
      openPlayers({ filter: explorerFilter(), onChoose: (it) => this.#choose(it) });
    const hadFocus = this.#who.contains(document.activeElement);
    const choose = button({ label, icon: "person", onclick });
    const clear = () => {
      const { source, import: id } = explorerFilter();
      this.#choose({ source, import: id });
    };
    const face = { label: t("explorer-clear"), kind: "quiet", iconOnly: true, onclick: clear };
    fill(this.#who, choose, parts.length > 0 && button({ ...face, icon: "close" }));
    if (hadFocus) choose.focus();
  }

  /** @param {...import("../../core/dom.js").Child} parts */
  #draw(...parts) {
    const hadFocus = this.#body.contains(document.activeElement);
    fill(this.#body, ...parts);
    this.#body.ariaBusy = null;
    if (hadFocus) this.#body.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Exploration} found
   * @param {ExplorerFilter} filter
   */
  #played({ moves, total, unindexed }, filter) {
    const { variant, rules, fen } = this.#desk.position;
    const house = String(new URLSearchParams(rules)) || undefined;
    const href = withQuery("/library/search", { variant, rules: house, fen, ...filter });
    const count = { count: total.games, amount: amount(total.games) };
    return [
      moves.length > 0 &&
        h(
          "ol",
          {},
          moves.map((each) =>
            this.#row(each.move, h("span", {}, amount(each.games)), resultsBar(each)),
          ),
        ),
      total.games > 0
        ? h("a", { href }, t("explorer-games", count))
        : h(
            "p",
            {},
            t("explorer-no-games"),
            " ",
            h("a", { href: "/library" }, t("library-import")),
          ),
      unindexed > 0 && h("p", {}, t("library-indexing", { amount: amount(unindexed) })),
    ];
  }

  /** @param {BookMove[]} book */
  #book(book) {
    const rows = book.map(({ move, evaluation }) => this.#row(move, evaluationChip(evaluation)));
    return (
      book.length > 0 && [h("h2", { class: "eyebrow" }, t("explorer-book")), h("ol", {}, rows)]
    );
  }

  /**
   * @param {string} move
   * @param {...HTMLElement} facts
   */
  #row(move, ...facts) {
    // Until the next position's moves come, these are the last one's.
    const onclick = () => this.#body.ariaBusy || this.#desk.play([move]);
    return h("li", {}, h("button", { type: "button", onclick }, h("strong", {}, move), facts));
  }
}
