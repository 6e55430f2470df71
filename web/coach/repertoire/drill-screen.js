// Drilling a repertoire: the program plays the other side, one line after another.

import { api } from "../../core/api.js";
import { h, setText } from "../../core/dom.js";
import { send } from "../../core/outbox.js";
import { navigate, refresh } from "../../core/router.js";
import { sleep } from "../../core/time.js";
import { gameLayout } from "../../game/layout.js";
import { moveInput } from "../../game/move-input.js";
import { Playback } from "../../game/playback.js";
import { createPrompt } from "../../game/prompt.js";
import { createToolbar } from "../../game/toolbar.js";
import { t } from "../../i18n.js";
import { reportFailure } from "../../ui/toast.js";
import { wordsOf } from "../analysis/shapes.js";
import { actionLabel } from "../analysis/tree-view.js";
import {
  NO_MARKS,
  demandButtons,
  fetchPosition,
  flipper,
  hintMarks,
  loadCoachStyles,
} from "../table.js";
import { nextDue } from "./parts.js";

/** @import {PositionView, RouteView, Side} from "../../protocol" */
/** @import {Drill, DrillLine, StudyNode} from "../protocol" */

const REPLY_MS = 450;

/** @param {import("../../core/router.js").Screen} screen */
export async function show({ root, params, signal, setTitle }) {
  const path = `/api/repertoires/${params.id}/${params.side}`;
  /** @type {[Drill, unknown]} */
  const [drill] = await Promise.all([api("GET", path, { signal }), loadCoachStyles("analysis")]);
  const { variant, rules, fen } = drill.study;
  const start = await fetchPosition({ variant, rules, fen }, [], signal);
  setTitle(t("repertoire-title"));
  const side = /** @type {Side} */ (params.side);
  root.append(new DrillScreen({ drill, start, side, path, id: params.id, signal }).element);
}

class DrillScreen {
  #prompt = createPrompt({ onFocusLost: () => this.#playback.board.focus() });
  #toolbar = createToolbar();
  #progress = h("p", { class: "small muted" });
  /** The lines still to be known today, the present one first. @type {DrillLine[]} */
  #queue = [];
  #hasSlipped = false;
  /** Shows the move that is awaited, while one is. @type {(() => void) | undefined} */
  #hint;
  #subject;
  #playback;
  #flip;

  /**
   * @param {{drill: Drill, start: PositionView, side: Side, path: string, id: string,
   *   signal: AbortSignal}} subject
   */
  constructor(subject) {
    const { drill, start, side, signal } = subject;
    this.#subject = subject;
    this.#playback = new Playback(start, { signal, orientation: side });
    this.#flip = flipper(this.#playback.board, side);
    const name = h("bdi", {}, drill.study.title ?? t("repertoire-title"));
    this.element = gameLayout({
      kind: "exercise",
      board: this.#playback.board.element,
      far: h("header", { class: "exercise-heading" }, h("h1", {}, name), this.#progress),
      prompt: this.#prompt.element,
      tools: this.#toolbar.element,
    });
    const due = drill.lines.filter((line) => line.is_due);
    if (due.length > 0) this.#practise(due);
    else this.#rest();
  }

  #rest() {
    const { drill, side } = this.#subject;
    const { lines } = drill;
    setText(this.#progress, t("repertoire-as", { side }));
    this.#offerHint(undefined);
    if (lines.length === 0) {
      return this.#prompt.update({
        title: t("repertoire-empty"),
        detail: t("repertoire-empty-text"),
      });
    }
    this.#prompt.update({
      tone: "ending",
      title: t("repertoire-done"),
      detail: nextDue(Math.min(...lines.map((line) => line.due_at))),
      actions: [
        { label: t("repertoire-anyway"), onclick: () => this.#practise(lines) },
        { label: t("analysis-mine"), kind: "primary", onclick: () => navigate("/analyses") },
      ],
    });
  }

  /** @param {DrillLine[]} lines */
  #practise(lines) {
    this.#queue = lines.toSorted((one, other) => one.due_at - other.due_at);
    this.#next();
  }

  #next() {
    this.#playLine().catch(reportFailure);
  }

  async #playLine() {
    const { drill, side, signal } = this.#subject;
    const { variant, rules, fen } = drill.study;
    const nodes = this.#pathTo(this.#queue[0].end);
    const left = t("repertoire-left", { count: this.#queue.length });
    setText(this.#progress, `${t("repertoire-as", { side })} · ${left}`);
    this.#hasSlipped = false;
    for (let played = 0; played <= nodes.length; played++) {
      const actions = nodes.slice(0, played).map(({ action }) => action);
      const view = await fetchPosition({ variant, rules, fen }, actions, signal);
      this.#playback.show(view.history);
      if (nodes[played]?.by === side) await this.#awaitAction(view, nodes[played]);
      else if (nodes[played]) {
        this.#prompt.update({ title: t("repertoire-replying") });
        await sleep(REPLY_MS);
      }
    }
    this.#finish(nodes[nodes.length - 1]);
  }

  /** @param {number} end */
  #pathTo(end) {
    const { nodes } = this.#subject.drill.study;
    /** @type {StudyNode[]} */
    const path = [];
    for (let at = /** @type {number | null} */ (end); at !== null; at = nodes[at].parent) {
      path.push(nodes[at]);
    }
    return path.reverse();
  }

  /**
   * Resolves once the repertoire's action has been played.
   * @param {PositionView} view
   * @param {StudyNode} wanted
   * @returns {Promise<void>}
   */
  #awaitAction(view, wanted) {
    const { board } = this.#playback;
    const { drill, signal } = this.#subject;
    /** @param {string} action */
    const isAlsoOwn = (action) =>
      drill.lines
        .flatMap(({ end }) => this.#pathTo(end))
        .some((node) => node.parent === wanted.parent && isSame(view, node.action, action));
    return new Promise((resolve) => {
      /** @type {(title: string, tone?: "turn" | "refusal") => void} */
      const ask = (title, tone = "turn") => {
        const onRefusal = (/** @type {{message: string}} */ { message }) => ask(message, "refusal");
        this.#prompt.update({ tone, title, actions: demandButtons(view, onAction) });
        board.setInput(moveInput(view, { onAction, onRefusal, signal }));
      };
      const hint = () => {
        this.#hasSlipped = true;
        const route = view.legal.find(({ notation }) => notation === wanted.action);
        board.setMarks(route ? hintMarks({ ...route, kind: "move" }, true) : NO_MARKS);
        ask(t("repertoire-answer", { move: actionLabel(wanted) }), "refusal");
      };
      /** @param {string} action */
      const onAction = (action) => {
        if (isSame(view, wanted.action, action)) {
          board.setInput(null);
          board.setMarks(NO_MARKS);
          this.#offerHint(undefined);
          return resolve();
        }
        this.#playback.restore();
        if (isAlsoOwn(action)) ask(t("repertoire-other"));
        else hint();
      };
      this.#offerHint(hint);
      ask(t("repertoire-your-move"));
    });
  }

  /** @param {(() => void) | undefined} hint */
  #offerHint(hint) {
    this.#hint = hint;
    const analyse = () => navigate(`/analysis/${this.#subject.id}`);
    this.#toolbar.update([
      { label: t("repertoire-hint"), icon: "hint", disabled: !hint, onclick: () => this.#hint?.() },
      { label: t("analysis-open"), icon: "search", onclick: analyse },
      this.#flip.tool,
    ]);
  }

  /** A line with a slip comes back at the end of the queue. @param {StudyNode} last */
  #finish(last) {
    const [line] = this.#queue.splice(0, 1);
    const body = { line: line.key, is_known: !this.#hasSlipped };
    send({ method: "POST", path: this.#subject.path, body, what: t("repertoire-what") });
    if (this.#hasSlipped) this.#queue.push(line);
    const next =
      this.#queue.length > 0
        ? { label: t("repertoire-next"), onclick: () => this.#next() }
        : { label: t("repertoire-finish"), onclick: refresh };
    this.#prompt.update({
      tone: "ending",
      title: this.#hasSlipped ? t("repertoire-again") : t("repertoire-known"),
      detail: wordsOf(last.comment),
      actions: [{ ...next, kind: "primary" }],
    });
    this.#prompt.element.querySelector("button")?.focus({ preventScroll: true });
  }
}

/**
 * Two routes are one move if they have the same ends and the same victims.
 * @param {PositionView} view
 * @param {...string} actions
 */
function isSame({ legal }, ...actions) {
  /** @param {RouteView} route */
  const effect = ({ path, captured }) => `${path[0]} ${path.at(-1)} ${captured.toSorted()}`;
  const [one, other] = actions.map((action) => {
    const route = legal.find(({ notation }) => notation === action);
    return route ? effect(route) : action;
  });
  return one === other;
}
