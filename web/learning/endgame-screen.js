// One lesson of the endgame course, played out against the tables. The address keeps the moves.

import { playSound } from "../board/sounds.js";
import { replaceAddress, withQuery } from "../core/address.js";
import { api, isAbort } from "../core/api.js";
import { persevere } from "../core/retry.js";
import { navigate } from "../core/router.js";
import { gameLayout } from "../game/layout.js";
import { moveInput } from "../game/move-input.js";
import { Playback } from "../game/playback.js";
import { t } from "../i18n.js";
import { reportFailure } from "../ui/toast.js";
import { fetchEndgames, openLesson } from "./courses.js";
import { finishLesson } from "./profile.js";
import { lessonHeading, Tutor } from "./tutor.js";

/** @import { ButtonOptions } from "../ui/controls.js" */
/** @import { EndgameCourseView, EndgameTurn, EndgameView } from "./protocol.js" */

const REPLY_PAUSE_MS = 350;
const SEEDS = 1_000_000;

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const opened = await openLesson(screen, fetchEndgames);
  if (!opened) return;
  const { root, query, signal } = screen;
  const { course, lesson } = opened;
  const deal = query.get("deal") ?? "";
  const trainer = new Trainer(
    course,
    lesson,
    /^\d{1,9}$/.test(deal) ? Number(deal) : undefined,
    signal,
  );
  root.append(trainer.element);
  void trainer.start(query.get("moves")?.split("_") ?? []);
}

class Trainer {
  /** The learner's turns so far, the present one last. @type {EndgameTurn[]} */
  #turns = [];
  /** The answer to the last move, if it ended the attempt. @type {EndgameTurn | undefined} */
  #verdict;
  #isWaiting = true;
  #hints = 0;
  #course;
  #lesson;
  #seed;
  #signal;
  #tutor;
  #heading;
  #playback;

  /**
   * @param {EndgameCourseView} course
   * @param {EndgameView} lesson
   * @param {number | undefined} seed of a dealt position, in place of the lesson's own
   * @param {AbortSignal} signal
   */
  constructor(course, lesson, seed, signal) {
    this.#course = course;
    this.#lesson = lesson;
    this.#seed = seed;
    this.#signal = signal;
    this.#tutor = new Tutor(signal);
    this.#heading = lessonHeading(course, lesson, this.#tutor.voiceButton);
    this.#playback = this.#boardWith(seed === undefined ? lesson.cover : {});
    this.element = gameLayout({
      kind: "lesson endgame",
      board: this.#playback.board.element,
      far: this.#heading.element,
      panel: this.#tutor.element,
    });
  }

  /** @param {import("../protocol.js").Pieces} pieces */
  #boardWith(pieces) {
    return new Playback(
      { ...this.#course, start_pieces: pieces },
      {
        signal: this.#signal,
        pauseBefore: (step) => (step.by === "black" ? REPLY_PAUSE_MS : 0),
        onProgress: () => this.#draw(),
      },
    );
  }

  /**
   * @param {string[]} moves the learner's, from before a reload
   * @returns {Promise<void>}
   */
  async start(moves) {
    this.#heading.showProgress(0);
    this.#tutor.say({ tone: "task", title: t("endgame-preparing"), text: this.#idea });
    const first = await this.#ask({ seed: this.#seed });
    const retry = { label: t("app-retry"), onclick: () => this.start(moves) };
    if (!first) return this.#tutor.offer([retry]);
    if (this.#seed !== undefined) {
      const { element } = this.#playback.board;
      this.#playback = this.#boardWith(first.game.start_pieces);
      element.replaceWith(this.#playback.board.element);
    }
    this.#turns = [first];
    for (const move of moves) if (!(await this.#advance(move))) break;
    this.#resume({ isAnimated: moves.length === 0 });
  }

  get #idea() {
    return t(`endgame-idea-${this.#lesson.idea}`);
  }

  get #turn() {
    return this.#turns[this.#turns.length - 1];
  }

  /**
   * With no time limit, since the first call may have to make the tables.
   * @param {{seed?: number, fen?: string, actions?: string[]}} body
   * @returns {Promise<EndgameTurn | undefined>}
   */
  async #ask(body) {
    const [path, signal] = [`/api/endgames/${this.#lesson.id}`, this.#signal];
    try {
      const attempt = () => api("POST", path, { body, signal });
      return await persevere(attempt, (error) => error.isUnreachable);
    } catch (error) {
      if (!isAbort(error)) reportFailure(error);
      return undefined;
    }
  }

  /** @param {string} action */
  async #play(action) {
    this.#isWaiting = true;
    this.#playback.board.setMarks({ lit: [], arrows: [] });
    await this.#advance(action);
    this.#resume();
  }

  /**
   * Has a move judged and answered, and says whether the attempt goes on from there.
   * @param {string} action
   */
  async #advance(action) {
    const { start_fen: fen, actions } = this.#turn.game;
    const next = await this.#ask({ fen, actions: [...actions, action] });
    if (next?.progress.state === "playing") this.#turns.push(next);
    else this.#verdict = next;
    if (next?.progress.state === "reached") void finishLesson(this.#lesson.id);
    return next === this.#turn;
  }

  #resume({ isAnimated = true } = {}) {
    if (this.#signal.aborted) return;
    const { history, actions } = (this.#verdict ?? this.#turn).game;
    const moves = actions.filter((_, index) => history[index].by === "white");
    replaceAddress(this.#address({ deal: this.#seed, moves: moves.join("_") || undefined }));
    this.#isWaiting = false;
    this.#hints = 0;
    this.#playback.board.setMarks({ lit: [], arrows: [] });
    if (history.length === this.#playback.steps.length) this.#playback.restore();
    const isOnward = isAnimated && history.length > this.#playback.steps.length;
    this.#playback.show(history, isOnward ? 2 : 0);
  }

  /** @param {{deal?: number, moves?: string}} place */
  #address(place) {
    return withQuery(`/learn/endgame/${this.#lesson.id}`, place);
  }

  #undo() {
    if (this.#isWaiting || this.#playback.playing) return;
    if (this.#verdict) this.#verdict = undefined;
    else if (this.#turns.length > 1) this.#turns.pop();
    this.#resume();
    this.#playback.board.focus();
  }

  #hint() {
    const { best } = this.#turn;
    if (!best || this.#isWaiting || this.#playback.playing) return;
    const inFull = ++this.#hints > 1;
    const arrows = inFull ? [{ squares: best.path }] : [];
    this.#playback.board.setMarks({ lit: best.path.slice(0, 1), litTone: "hint", arrows });
    this.#playback.board.announce(inFull ? best.notation : best.path[0]);
  }

  /** @returns {ButtonOptions} */
  get #dealButton() {
    const address = this.#address({ deal: Math.floor(Math.random() * SEEDS) });
    const onclick = () => navigate(address, { replace: true });
    return { label: t("endgame-deal"), icon: "rematch", onclick };
  }

  #draw() {
    const { board, playing } = this.#playback;
    board.setInput(null);
    if (playing || this.#isWaiting) return;
    if (this.#verdict?.progress.state === "reached") return this.#praise(this.#verdict);
    if (this.#verdict) return this.#tellSlip(this.#verdict);
    const [before, left] = [this.#turns.at(-2), this.#turn].map((turn) => turn && movesLeft(turn));
    const isDetour = this.#lesson.goal === "win" && before !== undefined && (left ?? 0) >= before;
    const goal = isDetour ? "detour" : this.#lesson.goal;
    const title = t("endgame-goal", { goal, moves: left ?? 0 });
    this.#tutor.say({ tone: "task", title, text: this.#idea });
    this.#tutor.offer([
      { label: t("learn-hint"), icon: "hint", onclick: () => this.#hint() },
      { label: t("game-tool-undo"), icon: "undo", iconOnly: true, onclick: () => this.#undo() },
      this.#dealButton,
    ]);
    board.setInput(
      moveInput(this.#turn.game, {
        signal: this.#signal,
        onAction: (action) => void this.#play(action),
        onRefusal: ({ message, squares }) => {
          board.setMarks({ lit: squares, litTone: "hint" });
          this.#tutor.say({ tone: "miss", title, text: message });
        },
      }),
    );
  }

  /** @param {EndgameTurn} verdict */
  #tellSlip({ game, progress, best }) {
    const move = game.history.findLast(({ by }) => by === "white")?.notation ?? "";
    const reply = game.turn === "black" && progress.state !== "too-late" ? best : null;
    const why = t("endgame-why", { state: progress.state });
    playSound("refuse");
    this.#playback.board.setMarks({ arrows: reply ? [{ squares: reply.path, tone: "bad" }] : [] });
    this.#tutor.say({
      tone: "miss",
      title: t("endgame-slip", { goal: this.#lesson.goal, move }),
      text: reply ? `${why} ${t("endgame-reply", { move: reply.notation })}` : why,
    });
    /** @type {ButtonOptions} */
    const back = {
      label: t("game-tool-undo"),
      icon: "undo",
      kind: "primary",
      onclick: () => this.#undo(),
    };
    this.#tutor.offer([this.#dealButton, back], { focusLast: true });
  }

  /** @param {EndgameTurn} verdict */
  #praise({ game }) {
    const { lessons } = this.#course;
    const count = lessons.indexOf(this.#lesson);
    const [moves, fewest] = [this.#turns.length, movesLeft(this.#turns[0])];
    const isWon = game.outcome?.winner === "white";
    const how = !isWon
      ? "held"
      : moves <= fewest && this.#lesson.goal === "win"
        ? "quickest"
        : "won";
    playSound("win");
    this.#heading.showProgress(1);
    this.#tutor.say({
      tone: "solved",
      title: t("learn-praise", { count }),
      text: t("endgame-reached", { how, moves, fewest }),
    });
    const following = lessons[count + 1];
    const onclick = () => navigate(following ? `/learn/endgame/${following.id}` : "/learn");
    const label = following ? t("learn-next") : t("learn-more");
    /** @type {ButtonOptions} */
    const onward = { label, icon: "next", kind: "primary", onclick };
    this.#tutor.offer([this.#dealButton, onward], { focusLast: true });
  }
}

/** @param {EndgameTurn} turn */
function movesLeft({ progress }) {
  return progress.state === "playing" ? progress.moves_left : 0;
}
