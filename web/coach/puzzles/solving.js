// One puzzle on the board, from its first move to its last.

import { playSound } from "../../board/sounds.js";
import { sleep } from "../../core/time.js";
import { moveInput } from "../../game/move-input.js";
import { Playback } from "../../game/playback.js";
import { t } from "../../i18n.js";
import { reportFailure } from "../../ui/toast.js";
import { latestOnly } from "../latest.js";
import { fetchPosition, hintMarks, playOut, startOf } from "../table.js";
import { taskOf } from "./parts.js";

/** @import {Prompt} from "../../game/prompt.js" */
/** @import {RouteView, Step} from "../../protocol" */
/** @import {PuzzleView} from "../protocol" */
/**
 * @typedef {object} Listener
 * @property {(prompt: Prompt) => void} onNews
 * @property {() => void} onSlip a wrong move, or a hint that gives the move away
 * @property {(wasShown: boolean) => void} onEnd
 */

/** A wrong move stays on the board long enough to be seen. */
const WRONG_MOVE_MS = 600;
const HINTS = /** @type {const} */ (["idea", "piece", "move"]);

export class Solving {
  /** @type {Step[]} */
  #played = [];
  /** How many of `HINTS` have been given for this move. */
  #hints = 0;
  #isAsking = false;
  #puzzle;
  #listener;
  #begin;

  /**
   * @param {PuzzleView} puzzle
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(puzzle, listener, signal) {
    this.#puzzle = puzzle;
    this.#listener = listener;
    this.#begin = latestOnly(signal);
    const { solution } = puzzle;
    this.playback = new Playback(solution, { signal, orientation: solution.start_turn });
  }

  start() {
    const detail = this.#isGiveaway ? t("puzzles-goal-giveaway") : t("puzzles-goal");
    return this.#ask({ tone: "turn", title: taskOf(this.#puzzle), detail });
  }

  /** The usual goal and ideas would mislead where the aim is to lose every piece. */
  get #isGiveaway() {
    return this.#puzzle.solution.rules.variant === "giveaway";
  }

  /** Each is plainer than the last. */
  hint() {
    if (!this.#isAsking) return;
    const stage = HINTS[Math.min(this.#hints++, HINTS.length - 1)];
    if (stage === "idea") {
      const title = t(`puzzles-idea-${this.#isGiveaway ? "giveaway" : this.#puzzle.themes[0]}`);
      return this.#listener.onNews({ tone: "turn", title, detail: t("puzzles-hints-cost") });
    }
    this.#listener.onSlip();
    this.playback.board.setMarks(hintMarks(this.#expected, stage === "move"));
    this.#listener.onNews({ tone: "turn", title: t(`puzzles-hint-${stage}`) });
  }

  reveal() {
    this.#listener.onSlip();
    this.#listener.onEnd(true);
    this.#playFrom(this.#played);
  }

  replay() {
    this.#playFrom([]);
  }

  get #expected() {
    return this.#puzzle.solution.history[this.#played.length];
  }

  /** @param {Step[]} base */
  #playFrom(base) {
    const rest = this.#puzzle.solution.history.slice(base.length);
    this.playback.board.setInput(null);
    this.playback.restore();
    playOut(this.playback, base, rest, this.#begin()).catch(reportFailure);
  }

  /** @param {Prompt} news */
  async #ask(news) {
    const signal = this.#begin();
    const { board } = this.playback;
    const actions = this.#played.map((step) => step.notation);
    const position = await fetchPosition(startOf(this.#puzzle.solution), actions, signal);
    const input = moveInput(position, {
      onAction: (action) => {
        const route = position.legal.find((legal) => legal.notation === action);
        if (route) this.#answer(route).catch(reportFailure);
      },
      onRefusal: ({ message, squares }) => {
        this.#listener.onNews({ tone: "refusal", title: message });
        board.setMarks({ lit: squares, litTone: "hint" });
      },
      signal,
    });
    board.setInput(input);
    this.#isAsking = true;
    this.#listener.onNews(news);
  }

  /** @param {RouteView} route */
  async #answer(route) {
    const signal = this.#begin();
    this.#isAsking = false;
    if (!isSameMove(route, this.#expected)) {
      playSound("refuse");
      this.#listener.onSlip();
      await sleep(WRONG_MOVE_MS);
      signal.throwIfAborted();
      this.playback.restore();
      return this.#ask({ tone: "question", title: t("puzzles-wrong"), detail: t("puzzles-retry") });
    }
    const base = [...this.#played, { ...this.#expected, ...route }];
    const reply = this.#puzzle.solution.history.slice(base.length, base.length + 1);
    this.#played = [...base, ...reply];
    // The idea is the same all through.
    this.#hints = Math.min(this.#hints, 1);
    await playOut(this.playback, base, reply, signal);
    if (reply.length > 0) {
      return this.#ask({ tone: "turn", title: t("puzzles-right"), detail: t("puzzles-go-on") });
    }
    playSound("win");
    this.#listener.onEnd(false);
  }
}

/**
 * Whichever way round its victims each goes.
 * @param {RouteView} one
 * @param {RouteView} other
 */
function isSameMove(one, other) {
  /** @param {RouteView} route */
  const essence = ({ path, captured }) => String([path[0], path.at(-1), [...captured].sort()]);
  return essence(one) === essence(other);
}
