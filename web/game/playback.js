// A board that shows a game after some of its steps: those just added are played out, and any
// other change is a jump.

import { createBoard } from "../board/board.js";
import { onPreference, preference } from "../core/preferences.js";
import { sleep } from "../core/time.js";

/** @import {Setting, Side, Step} from "../protocol" */
/**
 * @typedef {object} PlaybackOptions
 * @property {AbortSignal} signal
 * @property {Side} [orientation]
 * @property {readonly Step[]} [steps] those already played
 * @property {(step: Step) => number | Promise<unknown>} [pauseBefore] milliseconds, or what to await
 * @property {() => void} [onProgress] called as each step begins, and once all are shown
 */

/** @param {Pick<Setting, "board" | "rules">} setting */
export function geometryOf({ board, rules }) {
  return { ...board, variant: rules.variant };
}

export class Playback {
  /** The steps whose result is on the board, or on its way there. @type {readonly Step[]} */
  steps = [];
  /** The step that is being played out. @type {Step | null} */
  playing = null;
  /** @type {readonly Step[]} */
  #target;
  #mostAnimated = 1;
  #startPieces;
  #options;

  /**
   * @param {Pick<Setting, "board" | "rules" | "start_pieces">} setting
   * @param {PlaybackOptions} options
   */
  constructor(setting, options) {
    const { signal, orientation, steps = [] } = options;
    const numbers = () => preference("numbers", false);
    this.board = createBoard({ geometry: geometryOf(setting), orientation, numbers: numbers() });
    this.#startPieces = setting.start_pieces;
    this.#options = options;
    this.#target = steps;
    this.#jump();
    onPreference("numbers", () => this.board.setNumbers(numbers()), signal);
    signal.addEventListener("abort", () => this.board.destroy());
  }

  get pieces() {
    return this.steps.at(-1)?.pieces ?? this.#startPieces;
  }

  /**
   * @param {readonly Step[]} steps every step from the start
   * @param {number} [mostAnimated] how many new steps are played out before it is a jump
   */
  show(steps, mostAnimated = 1) {
    this.#target = steps;
    this.#mostAnimated = mostAnimated;
    if (!this.playing) void this.#catchUp();
  }

  /** Takes a move that was entered, and then not played, off the board. */
  restore() {
    if (!this.playing) this.board.setPieces(this.pieces);
  }

  async #catchUp() {
    while (!this.#options.signal.aborted) {
      const target = this.#target;
      const continues = this.steps.every(
        (step, index) => step.notation === target[index]?.notation,
      );
      const behind = target.length - this.steps.length;
      if (continues && behind === 0) break;
      if (continues && behind <= this.#mostAnimated) await this.#play(target[this.steps.length]);
      else this.#jump();
    }
    this.playing = null;
    if (!this.#options.signal.aborted) this.#options.onProgress?.();
  }

  /** @param {Step} step */
  async #play(step) {
    this.playing = step;
    this.#options.onProgress?.();
    const pause = this.#options.pauseBefore?.(step) ?? 0;
    if (pause) await (typeof pause === "number" ? sleep(pause) : pause);
    this.steps = [...this.steps, step];
    if (step.kind === "huff") await this.board.playHuff(step.captured[0], step.pieces);
    else await this.board.playMove(step, step.pieces);
    this.#markLast();
  }

  #jump() {
    this.steps = this.#target;
    this.board.setPieces(this.pieces);
    this.#markLast();
  }

  #markLast() {
    const last = this.steps.at(-1);
    const squares = last?.kind === "huff" ? last.captured : last?.kind === "move" ? last.path : [];
    this.board.setMarks({ lastMove: squares });
  }
}
