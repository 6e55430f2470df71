// Plays one exercise on the board: its introduction, the learner's answers and the replies.

import { motionIsWanted } from "../board/motion.js";
import { playSound } from "../board/sounds.js";
import { insist } from "../core/retry.js";
import { sleep } from "../core/time.js";
import { moveInput } from "../game/move-input.js";

/** @import { Board } from "../board/types.js" */
/** @import { ErrorDetail, PositionView, Step } from "../protocol.js" */
/** @import { ExerciseView, LessonView } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(canDemand: boolean) => void} onTurn The learner may act.
 * @property {(refusal: string | undefined) => void} onMiss With the rules' reason, if the move was illegal.
 * @property {() => void} onSolved
 * @property {(error: unknown) => void} onFailure
 */

/** Long enough for a child to see what happened. */
const PAUSE_MS = 550;

export class ExercisePlayer {
  /** @type {string[]} */
  #actions = [];
  /** @type {PositionView | undefined} */
  #view;
  #waitsForLearner = false;

  /**
   * @param {object} parts
   * @param {Board} parts.board
   * @param {LessonView} parts.lesson
   * @param {ExerciseView} parts.exercise
   * @param {Listener} parts.listener
   * @param {AbortSignal} parts.signal
   */
  constructor({ board, lesson, exercise, listener, signal }) {
    this.board = board;
    this.lesson = lesson;
    this.exercise = exercise;
    this.listener = listener;
    this.signal = signal;
  }

  async start() {
    this.board.setInput(null);
    this.#view = await this.#ask([]);
    this.board.setPieces(this.#view.pieces);
    this.board.setMarks({ lastMove: [], lit: [], arrows: [] });
    await this.#pause(this.exercise.intro.length > 0);
    for (const action of this.exercise.intro) await this.#play(action);
    this.#offerTurn();
    if (this.exercise.arrow) this.hint();
  }

  /** Points at the next action of the solution. */
  hint() {
    if (!this.#waitsForLearner || !this.#view) return;
    const [wanted] = this.#remaining();
    const route = this.#view.legal.find(({ notation }) => notation === wanted);
    const lit = route ? [] : this.#view.huffs;
    this.board.setMarks({ arrows: route ? [{ squares: route.path }] : [], lit, litTone: "hint" });
    this.board.announce(route?.path.join(", ") ?? lit.join(", "));
  }

  /** @param {string} action */
  answer(action) {
    if (this.#waitsForLearner) this.#judge(action).catch((error) => this.#recover(error));
  }

  /** @param {string} action */
  async #judge(action) {
    const [wanted, ...later] = this.#remaining();
    const isRight =
      action === wanted || (later.length === 0 && this.exercise.also.includes(action));
    this.#waitsForLearner = false;
    this.board.setInput(null);
    this.board.setMarks({ lit: [], arrows: [] });
    if (!isRight) return this.#takeBack();
    const learner = this.#view?.turn;
    await this.#play(action);
    for (const reply of later) {
      if (this.#view?.turn === learner) return this.#offerTurn();
      await this.#pause();
      await this.#play(reply);
    }
    this.listener.onSolved();
  }

  async #takeBack() {
    playSound("refuse");
    await this.#pause();
    this.#offerTurn();
    this.listener.onMiss(undefined);
  }

  /** @param {ErrorDetail} refusal */
  #explain({ message, squares }) {
    if (!this.#waitsForLearner) return;
    this.board.setMarks({ lit: squares, litTone: "hint" });
    this.listener.onMiss(message);
  }

  /** After a call that was refused, begins the exercise again. @param {unknown} error */
  #recover(error) {
    if (this.signal.aborted) return;
    this.listener.onFailure(error);
    this.#actions = [];
    this.start().catch(() => {});
  }

  #offerTurn() {
    const view = this.#view;
    if (!view) return;
    this.#waitsForLearner = true;
    this.board.setPieces(view.pieces);
    this.board.setInput(
      moveInput(view, {
        onAction: (action) => this.answer(action),
        onRefusal: (refusal) => this.#explain(refusal),
        signal: this.signal,
      }),
    );
    this.listener.onTurn(view.can_demand);
  }

  #remaining() {
    return this.exercise.line.slice(this.#actions.length - this.exercise.intro.length);
  }

  /** @param {string} action */
  async #play(action) {
    this.#view = await this.#ask([...this.#actions, action]);
    this.#actions.push(action);
    const step = /** @type {Step} */ (this.#view.history.at(-1));
    if (step.kind === "huff") await this.board.playHuff(step.captured[0], step.pieces);
    else await this.board.playMove(step, step.pieces);
    this.signal.throwIfAborted();
  }

  /**
   * @param {string[]} actions
   * @returns {Promise<PositionView>}
   */
  #ask(actions) {
    const { variant, house_rules: rules } = this.lesson.rules;
    const body = { variant, rules, fen: this.exercise.fen, actions };
    return insist("POST", "/api/position", { body, signal: this.signal });
  }

  async #pause(isWanted = true) {
    if (isWanted && motionIsWanted()) await sleep(PAUSE_MS);
    this.signal.throwIfAborted();
  }
}
