// Mistakes to put right, one after another. Each result goes to the profile's practice.

import { playSound } from "../../board/sounds.js";
import { api, describeError, isAbort } from "../../core/api.js";
import { h, setText } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { gameLayout } from "../../game/layout.js";
import { moveInput } from "../../game/move-input.js";
import { Playback } from "../../game/playback.js";
import { createPrompt } from "../../game/prompt.js";
import { createToolbar } from "../../game/toolbar.js";
import { stepLabel } from "../../game/words.js";
import { t } from "../../i18n.js";
import { reportFailure, toast } from "../../ui/toast.js";
import { latestOnly } from "../latest.js";
import { noteAttempt } from "../practice/deck.js";
import * as table from "../table.js";

/** @import {Prompt} from "../../game/prompt.js" */
/** @import {Setting, Step} from "../../protocol" */
/** @import {ButtonOptions} from "../../ui/controls.js" */
/** @import {ExplanationView, FaultView, JudgementView} from "../protocol" */
/** @typedef {{game: Setting & {history: Step[]}, played: Step, fault: FaultView}} Mistake */

export class Drill {
  #count = h("p", { class: "eyebrow" });
  #number = 0;
  #hints = 0;
  /** Whether this exercise's result has been told to the practice. */
  #isNoted = false;
  /** The exercises that were solved without being shown. @type {Set<number>} */
  #solved = new Set();
  #mistakes;
  #onward;
  #playback;
  #prompt;
  #begin;
  #newBoard;

  /**
   * @param {object} parts
   * @param {string} parts.title
   * @param {Mistake[]} parts.mistakes at least one
   * @param {ButtonOptions} parts.back
   * @param {ButtonOptions} [parts.onward] what to offer at the end, in place of a game
   * @param {AbortSignal} parts.signal
   */
  constructor({ title, mistakes, back, onward, signal }) {
    this.#mistakes = mistakes;
    this.#onward = onward;
    this.#begin = latestOnly(signal);
    this.#newBoard = latestOnly(signal);
    this.#playback = this.#boardFor(mistakes[0]);
    this.#prompt = createPrompt({
      onFocusLost: () =>
        (this.#prompt.element.querySelector("button") ?? this.#playback.board).focus(),
    });
    const skip = () => this.pose(this.#number + 1);
    const toolbar = createToolbar([back, { label: t("review-skip"), icon: "next", onclick: skip }]);
    this.element = gameLayout({
      kind: "exercise",
      board: this.#playback.board.element,
      far: h("header", { class: "exercise-heading" }, this.#count, h("h1", {}, title)),
      prompt: this.#prompt.element,
      tools: toolbar.element,
    });
  }

  get #mistake() {
    return this.#mistakes[this.#number];
  }

  /** @param {Mistake} mistake */
  #boardFor({ game, played }) {
    const options = { signal: this.#newBoard(), orientation: played.by, steps: game.history };
    return new Playback(game, options);
  }

  /** @param {number} number */
  async pose(number) {
    if (number >= this.#mistakes.length) return this.#finish();
    this.#number = number;
    this.#hints = 0;
    this.#isNoted = false;
    if (number > 0) {
      // Mistakes may come from games of different rules.
      const { element } = this.#playback.board;
      const place = element.parentElement;
      this.#playback = this.#boardFor(this.#mistake);
      place?.replaceChildren(this.#playback.board.element);
    }
    const total = this.#mistakes.length;
    setText(this.#count, t("review-exercise", { number: number + 1, total }));
    await this.#ask();
  }

  async #ask() {
    const signal = this.#begin();
    const { game, played } = this.#mistake;
    const { board } = this.#playback;
    const position = await table.fetchPosition(this.#start, this.#actionsWith([]), signal);
    /** @param {string} action */
    const onAction = (action) => void this.#try(action).catch((error) => this.#fail(error));
    const actions = [
      ...table.demandButtons(position, onAction),
      {
        label: t("game-tool-hint"),
        icon: /** @type {const} */ ("hint"),
        onclick: () => this.#hint(),
      },
      { label: t("puzzles-give-up"), onclick: () => this.#reveal() },
    ];
    /** @type {Prompt} */
    const task = {
      tone: "turn",
      title: t("review-task", { side: played.by }),
      detail: t("review-task-detail", { move: stepLabel(played) }),
      actions,
    };
    /** @param {import("../../protocol").ErrorDetail} refusal */
    const onRefusal = ({ message, squares }) => {
      this.#prompt.update({ tone: "refusal", title: message, actions });
      board.setMarks({ lit: squares, litTone: "hint" });
    };
    this.#playback.show(game.history, 0);
    this.#playback.restore();
    board.setMarks({ lit: [], arrows: [table.arrowFor(played, "bad")] });
    board.setInput(moveInput(position, { onAction, onRefusal, signal }));
    this.#prompt.update(task);
  }

  /** Any action that the engine finds no fault with will do. @param {string} action */
  async #try(action) {
    const signal = this.#begin();
    const actions = this.#actionsWith([action]);
    this.#playback.board.setInput(null);
    this.#playback.board.setMarks(table.NO_MARKS);
    this.#prompt.update({ title: t("review-checking") });
    const { history } = await table.fetchPosition(this.#start, actions, signal);
    this.#playback.show(history);
    const objection = await this.#judge(history[history.length - 1], signal);
    this.#note(!objection && this.#hints === 0);
    if (!objection) {
      const wasShown = this.#hints > 1;
      playSound(wasShown ? "notify" : "win");
      if (!wasShown) this.#solved.add(this.#number);
      return this.#conclude(wasShown ? t("review-followed") : t("review-solved"));
    }
    playSound("refuse");
    const { sentence, is_miss, refutation } = objection;
    const again = { label: t("review-try-again"), kind: "primary", onclick: () => this.#ask() };
    const title = t("review-not-better");
    // What was missed is the answer, which is not given away.
    const detail = is_miss ? t("review-look-further") : sentence;
    this.#prompt.update({ tone: "refusal", title, detail, actions: [again] });
    await table.playOut(this.#playback, history, is_miss ? [] : refutation, signal);
  }

  /**
   * The review has already judged two of the actions, and must not be contradicted.
   * @param {Step} step
   * @param {AbortSignal} signal
   * @returns {Promise<ExplanationView | null>}
   */
  async #judge(step, signal) {
    const { played, fault } = this.#mistake;
    if (step.fen === fault.better[0].fen) return null;
    if (step.fen === played.fen) return fault;
    const body = { ...this.#start, actions: this.#actionsWith([step.notation]), past_limits: true };
    /** @type {JudgementView} */
    const judgement = await api("POST", "/api/review/last", { body, signal });
    return judgement.fault ?? judgement.remark;
  }

  /** Only the first try counts. @param {boolean} isSolved */
  #note(isSolved) {
    if (!this.#isNoted) noteAttempt(this.#mistake.fault.exercise, isSolved);
    this.#isNoted = true;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (isAbort(error)) return;
    const again = { label: t("app-retry"), onclick: () => this.#ask() };
    this.#prompt.update({ tone: "refusal", title: describeError(error), actions: [again] });
  }

  #hint() {
    const [better] = this.#mistake.fault.better;
    const isMove = better.kind === "move";
    // A huff or a demand cannot be half shown.
    this.#hints += isMove ? 1 : 2;
    this.#playback.board.setMarks(table.hintMarks(better, this.#hints > 1));
    if (!isMove) toast(t("game-hint", { kind: better.kind }));
  }

  #reveal() {
    const { game, fault } = this.#mistake;
    this.#note(false);
    this.#playback.board.setInput(null);
    this.#conclude(t("review-was-better", { better: stepLabel(fault.better[0]) }));
    table.playOut(this.#playback, game.history, fault.better, this.#begin()).catch(reportFailure);
  }

  /** @param {string} title */
  #conclude(title) {
    const { played, fault } = this.#mistake;
    const detail = t("review-in-the-game", { move: stepLabel(played), sentence: fault.sentence });
    const next = this.#number + 1;
    const onclick = () => this.pose(next);
    /** @type {ButtonOptions} */
    const onward = { label: t("review-onward"), icon: "next", kind: "primary", onclick };
    this.#prompt.update({ tone: "ending", title, detail, actions: [onward] });
  }

  #finish() {
    const score = t("review-score", { solved: this.#solved.size, total: this.#mistakes.length });
    /** @type {ButtonOptions} */
    const play = {
      label: t("app-play"),
      icon: "play",
      kind: "primary",
      onclick: () => navigate("/"),
    };
    this.#begin();
    this.#playback.board.setInput(null);
    this.#playback.board.setMarks(table.NO_MARKS);
    this.#prompt.update({
      tone: "ending",
      title: t("review-finished"),
      detail:
        this.#isNoted || this.#solved.size > 0 ? `${score} ${t("practice-will-return")}` : score,
      actions: [
        { label: t("puzzles-title"), icon: "puzzle", onclick: () => navigate("/puzzles") },
        this.#onward ?? play,
      ],
    });
  }

  get #start() {
    return table.startOf(this.#mistake.game);
  }

  /** @param {string[]} further */
  #actionsWith(further) {
    return [...this.#mistake.game.history.map((step) => step.notation), ...further];
  }
}
