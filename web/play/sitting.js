// One browser's place at a game: the live game, its board, and what is being looked at or asked.
// The ordinary screen, the tabletop and the giant screen are all drawn from this.

import { playSound } from "../board/sounds.js";
import { StagedHints, wantsWarning, warningFor } from "../coach/help.js";
import { here } from "../core/address.js";
import { ApiError, describeError } from "../core/api.js";
import { navigate } from "../core/router.js";
import { adoptSeat } from "../friends/arrival.js";
import { moveInput } from "../game/move-input.js";
import { Playback } from "../game/playback.js";
import { SIDES, otherSide } from "../game/sides.js";
import { t } from "../i18n.js";
import { reportFailure } from "../ui/toast.js";
import { firstBottom, rememberBottom } from "./orientation.js";
import { notePassed, wasPassed } from "./passed-offence.js";
import { mayPremove, resolvePremove } from "./premove.js";

/** @import {Input, Marks} from "../board/types.js" */
/** @import {Prompt} from "../game/prompt.js" */
/** @import {LiveGame} from "../live/live-game.js" */
/** @import {GameView, Side, Step} from "../protocol" */

/** An instant answer goes unseen, above all by a child. */
const COMPUTER_PAUSE_MS = 350;
/** Enough for a move, a huff and the huffer's move. A longer absence is caught up at once. */
const MOST_ANIMATED = 4;
const NO_MARKS = { lit: [], arrows: [] };

export class Sitting {
  /** How many steps are shown while looking back, else null. @type {number | null} */
  cursor = null;
  /** A refusal or a hint, until the next change. @type {Prompt | null} */
  note = null;
  /** How far the answer to an offence has got. @type {"asking" | "choosing" | "passed"} */
  offence = "asking";
  /** The squares marked on the opponent's time: a piece, then where it goes. @type {string[]} */
  premove = [];
  /** Stands for the move that is on its way to the server. @type {object | null} */
  #sending = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** What steps that are shown again wait for. @type {Promise<unknown> | null} */
  #cue = null;
  /** @type {GameView} */
  #seen;
  #hints;

  /**
   * @param {LiveGame} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    this.signal = signal;
    this.#seen = game.view;
    this.#hints = new StagedHints(game);
    /** The sides that this browser plays. */
    this.mine = SIDES.filter((side) => game.seats[side]);
    this.bottom = firstBottom(game);
    if (wasPassed(game.view)) this.offence = "passed";
    this.playback = new Playback(game.view, {
      signal,
      orientation: this.bottom,
      steps: game.view.history,
      pauseBefore: (step) => this.#pauseBefore(step),
      onProgress: () => this.#draw(),
    });
    this.board = this.playback.board;
    game.onChange(() => this.#follow());
    this.#draw();
  }

  get view() {
    return this.game.view;
  }

  /** Whose turn it looks to be: a move counts until it has been seen. */
  get turn() {
    return this.playback.playing?.by ?? this.view.turn;
  }

  /** The outcome, once the last move has been seen. */
  get outcome() {
    return this.playback.playing && this.cursor === null ? null : this.view.outcome;
  }

  get isSending() {
    return this.#sending !== null;
  }

  get canMove() {
    const isBusy = this.playback.playing || this.isSending || this.cursor !== null;
    const isOver = this.view.outcome || this.game.isGone;
    return !isBusy && !isOver && this.mine.includes(this.view.turn);
  }

  /**
   * Calls `listener` now, and whenever there is something new to draw.
   * @param {() => void} listener
   */
  onChange(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /**
   * Sends a move, a huff or a demand.
   * @param {string} action
   */
  async play(action) {
    if (!this.canMove || (wantsWarning(this.view) && (await this.#holdsBack(action)))) return;
    await this.#send(action);
  }

  /**
   * Sends any action. A refusal becomes the note.
   * @param {Side} side
   * @param {string} action
   */
  async act(side, action) {
    try {
      await this.game.act(side, action);
    } catch (error) {
      if (!(error instanceof ApiError)) return reportFailure(error);
      playSound("refuse");
      // A note is for the side to move, and goes with the next change.
      if (error.code === "overtaken" || side !== this.view.turn) return reportFailure(error);
      this.#refuse(describeError(error), error.details.squares ?? []);
    }
  }

  async showHint() {
    const hint = await this.#hints.next();
    if (!hint) return;
    this.#setOffence("asking");
    this.showNote(hint.note, hint.marks);
  }

  /** @param {Sitting["offence"]} stage */
  answerOffence(stage) {
    this.#setOffence(stage);
    this.showNote(null);
  }

  /**
   * Says something to the side to move, until the next change.
   * @param {Prompt | null} note
   * @param {Marks} [marks]
   */
  showNote(note, marks = NO_MARKS) {
    this.note = note;
    this.board.setMarks(marks);
    this.#draw();
  }

  /** @param {string[]} squares */
  setPremove(squares) {
    this.premove = squares;
    this.#draw();
  }

  /** @param {number} position how many steps to show */
  lookAt(position) {
    this.cursor = position;
    this.#clearNote();
    this.board.setInput(null);
    this.playback.show(this.view.history.slice(0, position));
  }

  /**
   * Plays the last steps out again, for a player who was not here when they were made.
   * @param {number} count
   * @param {Promise<unknown>} cue when to begin
   */
  replay(count, cue) {
    const { history } = this.view;
    this.#cue = cue.then(() => (this.#cue = null));
    this.playback.show(history.slice(0, history.length - count));
    this.playback.show(history, MOST_ANIMATED);
  }

  /** For when something that is kept outside has changed. */
  redraw() {
    this.#draw();
  }

  flip() {
    this.bottom = otherSide(this.bottom);
    rememberBottom(this.game, this.bottom);
    this.board.setOrientation(this.bottom);
    this.#draw();
  }

  /** Opens the rematch in the same kind of view. */
  async goToRematch() {
    const { id, next_game: next } = this.view;
    if (!next) return;
    // This browser may have deleted it, while the opponent's kept it.
    for (const token of Object.values(this.game.seats)) await adoptSeat(id, token, this.signal);
    await this.#open(next);
  }

  /** @param {string} id */
  #open(id) {
    return navigate(here().pathname.replace(this.view.id, id), { replace: true });
  }

  /** Whether a warning, or a change in the game, stands in its way. @param {string} action */
  async #holdsBack(action) {
    const { seq } = this.view;
    this.#sending = {};
    this.showNote(null);
    const onRethink = () => this.showNote(null);
    const onInsist = () => {
      this.#clearNote();
      if (this.canMove) void this.#send(action);
    };
    const warning = await warningFor(this.game, action, { onInsist, onRethink });
    const isCurrent = this.view.seq === seq;
    this.#sending = null;
    if (isCurrent && !warning) return false;
    this.playback.restore();
    if (isCurrent && warning) this.showNote(warning.note, warning.marks);
    else this.#draw();
    return true;
  }

  /** @param {string} action */
  async #send(action) {
    const sending = (this.#sending = {});
    this.premove = [];
    this.#draw();
    await this.act(this.view.turn, action);
    // The socket may have told of it long before the answer came.
    if (this.#sending !== sending) return;
    this.#sending = null;
    this.playback.restore();
    this.#draw();
  }

  /** @param {Sitting["offence"]} stage */
  #setOffence(stage) {
    this.offence = stage;
    notePassed(this.view, stage === "passed");
  }

  #follow() {
    const [before, now] = [this.#seen, this.view];
    this.#seen = now;
    if (now.next_game && !before.next_game) return void this.#open(now.next_game);
    if (now.seq !== before.seq) this.#clearNote();
    const hasMoved = String(now.actions) !== String(before.actions);
    if (hasMoved) {
      this.#sending = null;
      this.#setOffence("asking");
      // A player is brought back to the game; a spectator may go on looking back.
      if (this.mine.length > 0 || (this.cursor ?? 0) >= now.history.length) this.cursor = null;
    }
    this.playback.show(now.history.slice(0, this.cursor ?? undefined), MOST_ANIMATED);
    if (now.outcome || now.history.length < before.history.length) this.premove = [];
    if (hasMoved && this.premove.length === 2 && this.mine.includes(now.turn)) this.#playPremove();
  }

  /** At once, since the clock does not wait for the opponent's move to be shown. */
  #playPremove() {
    const route = resolvePremove(this.view, this.premove);
    if (route) return void this.#send(route.notation);
    this.premove = [];
    const note = { title: t("game-your-turn"), detail: t("game-premove-dropped") };
    this.showNote(this.view.can_demand ? null : { ...note, tone: "question" });
  }

  /** @param {Step} step */
  #pauseBefore(step) {
    if (this.#cue) return this.#cue;
    const isComputer = this.view.players[step.by].kind === "computer";
    const isLive = this.cursor === null && !this.view.clock && !this.view.outcome;
    return isComputer && isLive ? COMPUTER_PAUSE_MS : 0;
  }

  /**
   * @param {string} message
   * @param {string[]} squares
   */
  #refuse(message, squares) {
    this.showNote(
      { title: message, tone: "refusal" },
      { ...NO_MARKS, lit: squares, litTone: "info" },
    );
  }

  #clearNote() {
    this.note = null;
    this.board.setMarks(NO_MARKS);
  }

  #draw() {
    const { playing } = this.playback;
    if (!playing && this.cursor === this.view.history.length) this.cursor = null;
    this.board.setInput(this.canMove ? this.#input() : this.#premoveInput());
    // One's own move is already on the board, so there is nothing to wait for.
    if (playing && this.cursor === null && this.mine.includes(playing.by)) return;
    for (const listener of this.#listeners) listener();
  }

  /** @returns {Input | null} */
  #premoveInput() {
    const isBusy = this.playback.playing || this.cursor !== null || this.game.isGone;
    if (isBusy || !mayPremove(this.view, this.mine)) return null;
    const onChange = (/** @type {string[]} */ squares) => this.setPremove(squares);
    return { mode: "premove", color: this.mine[0], squares: this.premove, onChange };
  }

  /** @returns {Input} */
  #input() {
    const { view } = this;
    const input = moveInput(view, {
      signal: this.signal,
      onAction: (action) => void this.play(action),
      onRefusal: ({ message, squares }) => {
        if (this.view.seq === view.seq) this.#refuse(message, squares);
      },
    });
    // A piece that was picked up on the opponent's time stays in the hand.
    if (this.premove.length === 1 && !view.can_demand) input.held = this.premove[0];
    if (this.offence === "asking") return input;
    if (this.offence === "passed") return { ...input, culprits: [] };
    return { mode: "pick", squares: view.huffs, onPick: (square) => input.onPick?.(square) };
  }
}
