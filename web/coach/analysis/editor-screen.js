// Setting up a position, piece by piece or from a FEN.

import { createBoard } from "../../board/board.js";
import { pieceIcon } from "../../board/diagram.js";
import { replaceAddress } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { gameLayout } from "../../game/layout.js";
import { geometryOf } from "../../game/playback.js";
import { createPrompt } from "../../game/prompt.js";
import { SIDES } from "../../game/sides.js";
import { createToolbar } from "../../game/toolbar.js";
import { sideName } from "../../game/words.js";
import { t } from "../../i18n.js";
import { openNewGame } from "../../play/new-game.js";
import { chooseRules, chosenRules, fetchRules, rulesLabel } from "../../rules/choice.js";
import { button, choiceGroup, field } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { reportFailure } from "../../ui/toast.js";
import { openDiagram } from "../diagram-dialog.js";
import { latestOnly } from "../latest.js";
import { analysisHref, editorHref, startIn } from "../links.js";
import { fetchPosition, flipper, loadCoachStyles } from "../table.js";

/** @import {PieceKind, Pieces, PositionRequest, PositionView} from "../../protocol" */
/** @import {SetupCheck} from "../protocol" */

/** @type {(PieceKind | "eraser")[]} */
const BRUSHES = ["white-man", "white-king", "black-man", "black-king", "eraser"];

/** @param {import("../../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  const [view] = await Promise.all([
    fetchPosition(startIn(query), [], signal),
    loadCoachStyles("analysis"),
  ]);
  setTitle(t("editor-title"));
  root.append(new Editor(view, signal).element);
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
    this.#board.setInput({
      mode: "edit",
      onTap: (square) => this.#paint(square),
      onDrag: (from, to) => this.#carry(from, to),
    });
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
      near: this.#palette(),
      panel: [this.#turnField, field(t("editor-fen"), this.#fenField), rules],
      prompt: this.#prompt.element,
      tools: toolbar.element,
    });
    this.#drawTurn();
    this.#set(view.pieces);
  }

  #palette() {
    const options = BRUSHES.map((value) => {
      const label = t("editor-brush", { brush: value });
      const picture = value === "eraser" ? icon("close") : pieceIcon(value, this.#rules.variant);
      const name = h("span", { class: "visually-hidden" }, label);
      return { value, label: "", picture: h("span", { title: label }, picture, name) };
    });
    /** @param {(typeof BRUSHES)[number]} brush */
    const onchange = (brush) => (this.#brush = brush);
    return choiceGroup({ legend: t("editor-palette"), options, value: this.#brush, onchange });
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

  /** A second tap with the same brush takes the piece away. @param {string} square */
  #paint(square) {
    const { [square]: before, ...others } = this.#pieces;
    const brush = this.#brush;
    this.#set(brush === "eraser" || brush === before ? others : { ...others, [square]: brush });
  }

  /**
   * @param {string} from
   * @param {string | null} to
   */
  #carry(from, to) {
    const { [from]: piece, ...others } = this.#pieces;
    this.#set(to ? { ...others, [to]: piece } : others);
  }

  /** @param {Pieces} pieces */
  #set(pieces) {
    this.#pieces = pieces;
    this.#board.setPieces(pieces);
    this.#check({ pieces, turn: this.#turn }, this.#begin())
      .then(({ fen }) => (this.#fenField.value = fen ?? ""))
      .catch(reportFailure);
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
    const check = await api("POST", "/api/position/check", { body, signal });
    if (check.fen) this.#offer(check.fen, check.doubts);
    else {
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
    const analyse = () => {
      // So that going back finds the work as it was left.
      replaceAddress(editorHref(start));
      return navigate(analysisHref(start));
    };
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

  /** The pieces stay where they stand, if the new rules play on those squares. */
  async #changeRules() {
    await chooseRules();
    const choice = chosenRules();
    const { board } = await fetchRules(choice);
    const placed = this.#geometry.squares.filter(({ name }) => name in this.#pieces);
    const pieces = Object.fromEntries(placed.map((at) => [at.algebraic, this.#pieces[at.name]]));
    const body = { ...choice, pieces, turn: this.#turn };
    /** @type {SetupCheck} */
    const { fen } = await api("POST", "/api/position/check", { body });
    const kept = board.size === this.#geometry.size && fen ? fen : undefined;
    await navigate(editorHref({ ...choice, fen: kept }), { replace: true });
  }
}
