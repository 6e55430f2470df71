// Setting up a position, piece by piece or from a FEN.

import { createBoard } from "../../board/board.js";
import { replaceAddress, withQuery } from "../../core/address.js";
import { fill, h } from "../../core/dom.js";
import { insist } from "../../core/retry.js";
import { navigate } from "../../core/router.js";
import { gameLayout } from "../../game/layout.js";
import { geometryOf } from "../../game/playback.js";
import { createPrompt } from "../../game/prompt.js";
import { SIDES } from "../../game/sides.js";
import { createToolbar } from "../../game/toolbar.js";
import { sideName } from "../../game/words.js";
import { t } from "../../i18n.js";
import { openNewGame } from "../../play/new-game.js";
import { fetchRules, rulesLabel } from "../../rules/choice.js";
import { button, choiceGroup, field } from "../../ui/controls.js";
import { reportFailure } from "../../ui/toast.js";
import { openDiagram } from "../diagram-dialog.js";
import { latestOnly } from "../latest.js";
import { analysisHref, editorHref, startIn } from "../links.js";
import { fetchPosition, flipper, loadCoachStyles } from "../table.js";
import {
  KINDS,
  carried,
  createPalette,
  painting,
  piecesAmong,
  placementText,
  readPlacement,
} from "./placement.js";
import { askForRules } from "./rules-question.js";

/** @import {PieceKind, Pieces, PositionRequest, PositionView} from "../../protocol" */
/** @import {SetupCheck} from "../protocol" */

/** @type {(PieceKind | "eraser")[]} */
const BRUSHES = [...KINDS, "eraser"];

/** @param {import("../../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  const start = await startIn(query, signal);
  const [view] = await Promise.all([fetchPosition(start, [], signal), loadCoachStyles("analysis")]);
  const placed = query.get("pieces");
  const pieces = placed === null ? view.pieces : piecesAmong(readPlacement(placed, view.board));
  const turn = SIDES.find((side) => side === query.get("turn")) ?? view.turn;
  setTitle(t("editor-title"));
  root.append(new Editor({ ...view, pieces, turn }, signal).element);
}

class Editor {
  #brush = BRUSHES[0];
  #prompt = createPrompt();
  #turnField = h("div");
  #fenField = h("input", { spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  #rules;
  #geometry;
  #pieces;
  #turn;
  #board;
  #flip;
  #begin;

  /**
   * @param {PositionView} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.#rules = { variant: view.rules.variant, rules: view.rules.house_rules };
    this.#geometry = geometryOf(view);
    this.#pieces = view.pieces;
    this.#turn = view.turn;
    this.#begin = latestOnly(signal);
    this.#board = createBoard({ geometry: this.#geometry, numbers: true });
    const now = () => ({ contents: this.#pieces, brush: this.#brush });
    this.#board.setInput(painting(now, (pieces) => this.#set(pieces)));
    signal.addEventListener("abort", () => this.#board.destroy());
    this.#flip = flipper(this.#board, "white");
    this.#fenField.addEventListener("change", () => this.#read(this.#fenField.value));

    const toolbar = createToolbar([
      { label: t("editor-clear"), icon: "trash", onclick: () => this.#set({}) },
      { label: t("editor-reset"), icon: "rematch", onclick: () => this.#read(undefined) },
      this.#flip.tool,
    ]);
    const onclick = () => this.#changeRules();
    const rules = button({ label: rulesLabel(this.#rules), icon: "book", onclick });
    this.element = gameLayout({
      kind: "coach-table editor",
      board: this.#board.element,
      far: h("h1", {}, t("editor-title")),
      near: createPalette({
        brushes: BRUSHES,
        variant: this.#rules.variant,
        onchange: (brush) => (this.#brush = brush),
      }),
      panel: [this.#turnField, field(t("editor-fen"), this.#fenField), rules],
      prompt: this.#prompt.element,
      tools: toolbar.element,
    });
    this.#drawTurn();
    this.#set(view.pieces);
  }

  #drawTurn() {
    const options = SIDES.map((side) => ({ value: side, label: sideName(side) }));
    /** @param {import("../../protocol").Side} turn */
    const onchange = (turn) => {
      this.#turn = turn;
      this.#set(this.#pieces);
    };
    const legend = t("editor-turn");
    fill(this.#turnField, choiceGroup({ legend, options, value: this.#turn, onchange }));
  }

  /** The address follows every change, so a reload or the way back finds it. @param {Pieces} pieces */
  #set(pieces) {
    this.#pieces = pieces;
    this.#board.setPieces(pieces);
    replaceAddress(this.#draftHref(this.#rules, pieces));
    this.#check({ pieces, turn: this.#turn }, this.#begin())
      .then(({ fen }) => {
        this.#fenField.value = fen ?? "";
        if (fen) replaceAddress(editorHref({ ...this.#rules, fen }));
      })
      .catch(reportFailure);
  }

  /**
   * @param {import("../../rules/choice.js").RulesChoice} choice
   * @param {Pieces} pieces
   */
  #draftHref({ variant, rules }, pieces) {
    const placed = { pieces: placementText(pieces), turn: this.#turn };
    return withQuery("/editor", { variant, ...rules, ...placed });
  }

  /** @param {string | undefined} typed a FEN, or none for the usual start */
  async #read(typed) {
    const signal = this.#begin();
    try {
      const { fen } = await this.#check({ fen: typed }, signal);
      if (!fen) return;
      const { pieces, turn } = await fetchPosition({ ...this.#rules, fen }, [], signal);
      this.#turn = turn;
      this.#drawTurn();
      this.#set(pieces);
    } catch (error) {
      reportFailure(error);
    }
  }

  /**
   * Says what is wrong with a position, or else what can be done with it.
   * @param {PositionRequest} setup
   * @param {AbortSignal} signal
   */
  async #check(setup, signal) {
    const body = { ...this.#rules, ...setup };
    /** @type {SetupCheck} */
    const check = await insist("POST", "/api/position/check", { body, signal });
    if (check.fen) this.#offer(check.fen, check.doubts);
    else if (setup.pieces && Object.keys(setup.pieces).length === 0) {
      this.#prompt.update({ title: t("desk-empty"), detail: t("desk-empty-text") });
    } else {
      const detail = check.refusal?.message;
      this.#prompt.update({ tone: "refusal", title: t("editor-impossible"), detail });
    }
    return check;
  }

  /**
   * @param {string} fen
   * @param {string[]} doubts
   */
  #offer(fen, doubts) {
    const start = { ...this.#rules, fen };
    const analyse = () => navigate(analysisHref(start));
    this.#prompt.update({
      tone: doubts.length > 0 ? "refusal" : "turn",
      title: doubts.length > 0 ? t("editor-doubtful") : t("editor-valid"),
      detail: doubts.join(" "),
      actions: [
        { label: t("analysis-open"), kind: "primary", onclick: analyse },
        { label: t("app-play"), onclick: () => openNewGame({ start, colour: this.#turn }) },
        { label: t("diagram-title"), onclick: () => openDiagram(start, this.#flip.bottom) },
      ],
    });
  }

  /** The pieces come along to a board like this one. From another, the way back leads to them. */
  async #changeRules() {
    const choice = await askForRules(this.#rules);
    if (!choice) return;
    const kept = carried(this.#pieces, this.#geometry, (await fetchRules(choice)).board);
    await navigate(kept ? this.#draftHref(choice, kept) : editorHref(choice));
  }
}
