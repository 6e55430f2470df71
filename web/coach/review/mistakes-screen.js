// "Aprende de tus errores": a game's faults, replayed as exercises.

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
import { withQuery } from "../links.js";
import * as table from "../table.js";
import { loadReview } from "./load.js";
import { slipsOf } from "./report.js";

/** @import {Prompt} from "../../game/prompt.js" */
/** @import {Step} from "../../protocol" */
/** @import {ButtonOptions} from "../../ui/controls.js" */
/** @import {JudgementView} from "../protocol" */
/** @import {Reviewed} from "./load.js" */

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  screen.setTitle(t("review-learn"));
  const drill = new Drill(await loadReview(screen), screen.signal);
  screen.root.append(drill.element);
  await drill.pose(0);
}

/**
 * The player's own faults, if there are any; the inaccuracies only if there is nothing worse.
 * @param {Reviewed} reviewed
 */
function worthPractising(reviewed) {
  const own = slipsOf(reviewed).filter(({ by }) => by === (reviewed.mine ?? by));
  const grave = own.filter(({ fault }) => fault.verdict !== "inaccuracy");
  return grave.length > 0 ? grave : own;
}

class Drill {
  #count = h("p", { class: "eyebrow" });
  #number = 0;
  #hints = 0;
  /** The exercises that were solved without being shown. @type {Set<number>} */
  #solved = new Set();
  #reviewed;
  #slips;
  #playback;
  #prompt;
  #begin;

  /**
   * @param {Reviewed} reviewed
   * @param {AbortSignal} signal
   */
  constructor(reviewed, signal) {
    this.#reviewed = reviewed;
    this.#slips = worthPractising(reviewed);
    this.#begin = latestOnly(signal);
    this.#playback = new Playback(reviewed.game, { signal });
    this.#prompt = createPrompt({
      onFocusLost: () =>
        (this.#prompt.element.querySelector("button") ?? this.#playback.board).focus(),
    });
    const back = () => navigate(withQuery("/review", reviewed.source));
    const skip = () => this.pose(this.#number + 1);
    const toolbar = createToolbar([
      { label: t("review-back"), icon: "chart", onclick: back },
      { label: t("review-skip"), icon: "next", onclick: skip },
    ]);
    this.element = gameLayout({
      kind: "exercise",
      board: this.#playback.board.element,
      far: h("header", { class: "exercise-heading" }, this.#count, h("h1", {}, t("review-learn"))),
      prompt: this.#prompt.element,
      tools: toolbar.element,
    });
  }

  get #slip() {
    return this.#slips[this.#number];
  }

  /** The game up to the fault. */
  get #base() {
    return this.#reviewed.game.history.slice(0, this.#slip.index);
  }

  /** @param {number} number */
  async pose(number) {
    this.#number = number;
    this.#hints = 0;
    if (!this.#slip) return this.#finish();
    setText(this.#count, t("review-exercise", { number: number + 1, total: this.#slips.length }));
    this.#playback.board.setOrientation(this.#slip.by);
    await this.#ask();
  }

  async #ask() {
    const signal = this.#begin();
    const { index, by } = this.#slip;
    const played = this.#reviewed.game.history[index];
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
      title: t("review-task", { side: by }),
      detail: t("review-task-detail", { move: stepLabel(played) }),
      actions,
    };
    /** @param {import("../../protocol").ErrorDetail} refusal */
    const onRefusal = ({ message, squares }) => {
      this.#prompt.update({ tone: "refusal", title: message, actions });
      board.setMarks({ lit: squares, litTone: "hint" });
    };
    this.#playback.show(this.#base, 0);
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
    const { fault } = await this.#judge(history[history.length - 1], signal);
    if (!fault) {
      playSound("win");
      this.#solved.add(this.#number);
      return this.#conclude(t("review-solved"), this.#whatWentWrong());
    }
    playSound("refuse");
    const again = { label: t("review-try-again"), kind: "primary", onclick: () => this.#ask() };
    const title = t("review-not-better");
    this.#prompt.update({ tone: "refusal", title, detail: fault.sentence, actions: [again] });
    await table.playOut(this.#playback, history, fault.is_miss ? [] : fault.refutation, signal);
  }

  /**
   * The review has already judged two of the actions, and must not be contradicted.
   * @param {Step} step
   * @param {AbortSignal} signal
   * @returns {Promise<Pick<JudgementView, "fault">>}
   */
  async #judge(step, signal) {
    const { index, fault } = this.#slip;
    if (step.fen === fault.better[0].fen) return { fault: null };
    if (step.fen === this.#reviewed.game.history[index].fen) return { fault };
    const body = { ...this.#start, actions: this.#actionsWith([step.notation]) };
    return api("POST", "/api/review/last", { body, signal });
  }

  /** @param {unknown} error */
  #fail(error) {
    if (isAbort(error)) return;
    const again = { label: t("app-retry"), onclick: () => this.#ask() };
    this.#prompt.update({ tone: "refusal", title: describeError(error), actions: [again] });
  }

  #hint() {
    const [better] = this.#slip.fault.better;
    this.#playback.board.setMarks(table.hintMarks(better, ++this.#hints > 1));
    if (better.kind !== "move") toast(t("game-hint", { kind: better.kind }));
  }

  #reveal() {
    const { better } = this.#slip.fault;
    this.#playback.board.setInput(null);
    this.#conclude(t("review-was-better", { better: stepLabel(better[0]) }), this.#whatWentWrong());
    table.playOut(this.#playback, this.#base, better, this.#begin()).catch(reportFailure);
  }

  #whatWentWrong() {
    const { index, fault } = this.#slip;
    const move = stepLabel(this.#reviewed.game.history[index]);
    return t("review-in-the-game", { move, sentence: fault.sentence });
  }

  /**
   * @param {string} title
   * @param {string} detail
   */
  #conclude(title, detail) {
    const onclick = () => this.pose(this.#number + 1);
    /** @type {ButtonOptions} */
    const onward = { label: t("review-onward"), icon: "next", kind: "primary", onclick };
    this.#prompt.update({ tone: "ending", title, detail, actions: [onward] });
  }

  #finish() {
    const total = this.#slips.length;
    this.#begin();
    this.#playback.board.setInput(null);
    this.#playback.board.setMarks(table.NO_MARKS);
    this.#prompt.update({
      tone: "ending",
      title: total > 0 ? t("review-finished") : t("review-nothing-to-learn"),
      detail: total > 0 ? t("review-score", { solved: this.#solved.size, total }) : undefined,
      actions: [
        { label: t("puzzles-title"), icon: "puzzle", onclick: () => navigate("/puzzles") },
        { label: t("app-play"), icon: "play", kind: "primary", onclick: () => navigate("/") },
      ],
    });
  }

  get #start() {
    return table.startOf(this.#reviewed.game);
  }

  /** @param {string[]} further */
  #actionsWith(further) {
    return [...this.#base.map((step) => step.notation), ...further];
  }
}
