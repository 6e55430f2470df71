// Finding games by a position, a pattern or material. The address keeps the whole search.

import { createBoard } from "../board/board.js";
import {
  KINDS,
  carried,
  createPalette,
  painting,
  piecesAmong,
  placementText,
  readPlacement,
} from "../coach/analysis/placement.js";
import { askForRules } from "../coach/analysis/rules-question.js";
import { fetchPosition, flipper } from "../coach/table.js";
import { replaceAddress, withQuery } from "../core/address.js";
import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { geometryOf } from "../game/playback.js";
import { SIDES } from "../game/sides.js";
import { sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { chosenRules, fetchRules, rulesLabel } from "../rules/choice.js";
import { button, checkbox, choiceGroup, field } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";
import { createFilters } from "./filters.js";
import { createResults } from "./results.js";
import { amount } from "./tally.js";

/** @import {Content} from "../coach/analysis/placement.js" */
/** @import {PositionView} from "../protocol" */
/** @import {RulesChoice} from "../rules/choice.js" */

const MODES = ["position", "pattern", "material"];
const MOST_PIECES = 72;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  const variant = query.get("variant");
  const rules = Object.fromEntries(new URLSearchParams(query.get("rules") ?? ""));
  const choice = variant ? { variant, rules } : chosenRules();
  const [view] = await Promise.all([
    fetchPosition({ ...choice, fen: query.get("fen") ?? undefined }, [], signal),
    loadStyles(new URL("./library.css", import.meta.url)),
  ]);
  setTitle(t("search-title"));
  root.append(new SearchScreen(query, choice, view, signal).element);
}

class SearchScreen {
  /** @type {Content | "eraser"} */
  #brush = KINDS[0];
  /** @type {Record<string, Content>} */
  #contents = {};
  #help = h("p", { class: "small muted" });
  #tally = h("button", { type: "button", class: "button quiet search-tally", hidden: true });
  #query;
  #choice;
  #view;
  #mode;
  #isSwapped;
  #board;
  #turn;
  #counts;
  #filters;
  #results;

  /**
   * @param {URLSearchParams} query
   * @param {RulesChoice} choice
   * @param {PositionView} view
   * @param {AbortSignal} signal
   */
  constructor(query, choice, view, signal) {
    const hasFen = query.has("fen");
    this.#query = query;
    this.#choice = choice;
    this.#view = view;
    this.#mode = MODES.find((it) => it === query.get("mode")) ?? (hasFen ? "position" : "pattern");
    this.#isSwapped = query.has("swap");
    this.#board = createBoard({ geometry: geometryOf(view), numbers: true });
    signal.addEventListener("abort", () => this.#board.destroy());
    const turn = hasFen ? view.turn : query.get("turn");
    this.#turn = h(
      "select",
      { onchange: () => this.#changed() },
      h("option", { value: "" }, t("library-result-option", { result: "any" })),
      SIDES.map((value) => h("option", { value, selected: value === turn }, sideName(value))),
    );
    const limits = { min: 0, max: MOST_PIECES, placeholder: t("search-any-number") };
    this.#counts = KINDS.map((kind) =>
      h("input", {
        type: "number",
        value: query.get(kind),
        ...limits,
        oninput: () => this.#changed(),
      }),
    );
    this.#filters = createFilters(query, { onChange: () => this.#changed() });
    this.#results = createResults(query, (wanted, signal) => this.#fetch(wanted, signal), signal);
    this.#tally.addEventListener("click", () => this.#results.count.scrollIntoView());
    this.element = h(
      "section",
      { class: "page stack position-search" },
      h("h1", {}, t("search-title")),
      h(
        "div",
        {},
        h("div", { class: "stack" }, this.#question()),
        h(
          "div",
          { class: "stack shelf" },
          this.#sources(),
          this.#filters.element,
          this.#results.elements,
        ),
      ),
    );
    this.#contents = hasFen ? view.pieces : readPlacement(query.get("pieces") ?? "", view.board);
    this.#draw();
    this.#results.load().catch(reportFailure);
  }

  #question() {
    const { variant } = this.#choice;
    /** @param {Record<string, Content>} contents */
    const set = (contents) => {
      this.#contents = contents;
      this.#changed();
    };
    this.#board.setInput(painting(() => ({ contents: this.#contents, brush: this.#brush }), set));
    /** @type {(Content | "eraser")[]} */
    const brushes = [...KINDS, "empty", "eraser"];
    const quiet = { kind: "quiet", iconOnly: true };
    return [
      choiceGroup({
        legend: t("search-by"),
        options: MODES.map((mode) => ({ value: mode, label: t("search-mode", { mode }) })),
        value: this.#mode,
        onchange: (mode) => {
          this.#mode = mode;
          this.#changed();
        },
      }),
      this.#help,
      h(
        "div",
        { class: "stack search-board" },
        this.#board.element,
        createPalette({ brushes, variant, onchange: (brush) => (this.#brush = brush) }),
        h(
          "div",
          { class: "row" },
          button({ label: t("editor-clear"), icon: "trash", ...quiet, onclick: () => set({}) }),
          button({
            label: t("editor-reset"),
            icon: "rematch",
            ...quiet,
            onclick: async () => set((await fetchRules(this.#choice)).start_pieces),
          }),
          button({ ...flipper(this.#board, "white").tool, ...quiet }),
          this.#tally,
        ),
      ),
      h(
        "div",
        { class: "search-material" },
        KINDS.map((kind, index) => field(t("search-count", { kind }), this.#counts[index])),
      ),
      h(
        "div",
        { class: "search-options" },
        field(t("editor-turn"), this.#turn),
        button({
          label: rulesLabel(this.#choice),
          icon: "book",
          onclick: () => this.#changeRules(),
        }),
      ),
      checkbox(t("search-swap"), this.#isSwapped, (isSwapped) => {
        this.#isSwapped = isSwapped;
        this.#changed();
      }),
    ];
  }

  #sources() {
    const options = [
      { value: "imports", label: t("explorer-imports") },
      { value: "played", label: t("explorer-played") },
    ];
    /** @param {string} source */
    const onchange = (source) => {
      this.#query.set("source", source);
      this.#query.delete("import");
      this.#changed();
    };
    return choiceGroup({ legend: t("explorer-source"), options, value: this.#source, onchange });
  }

  get #source() {
    return this.#query.get("source") === "played" ? "played" : "imports";
  }

  #changed() {
    this.#draw();
    this.#results.reload();
  }

  #draw() {
    const empty = Object.keys(this.#contents).filter((at) => this.#contents[at] === "empty");
    this.element.dataset.mode = this.#mode;
    this.#help.textContent = t("search-help", { mode: this.#mode });
    this.#board.setPieces(piecesAmong(this.#contents));
    this.#board.setMarks({ lit: empty, litTone: "bad" });
  }

  /** The counts that are given. */
  #material() {
    const given = this.#counts.map((input, index) => ({ input, kind: KINDS[index] }));
    const sound = given.filter(({ input }) => input.value && input.validity.valid);
    return Object.fromEntries(sound.map(({ input, kind }) => [kind, input.valueAsNumber]));
  }

  /** What is asked of the squares. */
  #pattern() {
    const all = this.#view.board.squares.map(({ name }) => name);
    const asked = this.#mode === "position" ? all : Object.keys(this.#contents);
    const pieces = piecesAmong(this.#contents);
    return Object.fromEntries(asked.map((square) => [square, pieces[square] ?? null]));
  }

  /**
   * @param {RulesChoice} choice
   * @param {Record<string, Content>} contents
   * @param {number} [offset]
   */
  #address({ variant, rules }, contents, offset) {
    return withQuery("/library/search", {
      ...this.#filters.values(),
      ...this.#material(),
      variant,
      rules: String(new URLSearchParams(rules)) || undefined,
      mode: this.#mode,
      pieces: placementText(contents) || undefined,
      turn: this.#turn.value || undefined,
      swap: this.#isSwapped || undefined,
      source: this.#source,
      offset: offset || undefined,
    });
  }

  /**
   * @param {import("./results.js").Wanted} wanted
   * @param {AbortSignal} signal
   */
  async #fetch(wanted, signal) {
    replaceAddress(this.#address(this.#choice, this.#contents, wanted.offset));
    const body = {
      ...this.#filters.values(),
      ...this.#choice,
      ...(this.#mode === "material"
        ? { material: this.#material() }
        : { pattern: this.#pattern() }),
      ...wanted,
      turn: this.#turn.value || null,
      swap: this.#isSwapped,
      source: this.#source,
      profile: profileId(),
    };
    /** @type {import("./protocol").Page} */
    const page = await api("POST", "/api/library/search", { body, signal });
    this.#tally.textContent = t("explorer-games", {
      count: page.total,
      amount: amount(page.total),
    });
    this.#tally.hidden = page.total === 0 || !page.is_complete;
    return page;
  }

  async #changeRules() {
    const choice = await askForRules(this.#choice);
    if (!choice) return;
    const { board } = await fetchRules(choice);
    await navigate(this.#address(choice, carried(this.#contents, this.#view.board, board) ?? {}));
  }
}
