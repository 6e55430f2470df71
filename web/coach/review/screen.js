// A game's review: how it went, where it went wrong, and why.

import { withQuery } from "../../core/address.js";
import { navigate } from "../../core/router.js";
import { gameLayout } from "../../game/layout.js";
import { createMoveList } from "../../game/move-list.js";
import { Playback } from "../../game/playback.js";
import { createPrompt } from "../../game/prompt.js";
import { createToolbar } from "../../game/toolbar.js";
import { stepLabel } from "../../game/words.js";
import { t } from "../../i18n.js";
import { reportFailure, toast } from "../../ui/toast.js";
import { evaluationWords } from "../evaluation.js";
import { latestOnly } from "../latest.js";
import { departureNotes } from "../repertoire/parts.js";
import { NO_MARKS, arrowFor, flipper, playOut } from "../table.js";
import { createGraph } from "./graph.js";
import { loadReview } from "./load.js";
import { ownSlipsOf, report, verdictMark } from "./report.js";

/** @import {Prompt} from "../../game/prompt.js" */
/** @import {Step} from "../../protocol" */
/** @import {ExplanationView} from "../protocol" */
/** @import {Reviewed} from "./load.js" */
/** @import {Slip} from "./report.js" */

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  screen.setTitle(t("review-title"));
  const reviewed = await loadReview(screen);
  screen.root.append(new ReviewScreen(reviewed, screen.signal).element);
  if (reviewed.is_partial) toast(t("analysis-partial"));
}

class ReviewScreen {
  /** How many steps of the game are on the board. */
  #position = 0;
  #isShowingLine = false;
  #reviewed;
  #slips;
  #playback;
  #prompt;
  #graph;
  #moves;
  #begin;

  /**
   * @param {Reviewed} reviewed
   * @param {AbortSignal} signal
   */
  constructor(reviewed, signal) {
    const { game, review, mine, source } = reviewed;
    const bottom = mine ?? game.start_turn;
    /** @param {number} position */
    const onSelect = (position) => this.#goTo(position);
    /** @type {(step: Step, index: number) => Node | null} */
    const annotate = (_, index) => {
      const { fault } = review.judgements[index];
      return fault && verdictMark(fault.verdict);
    };
    this.#reviewed = reviewed;
    this.#slips = ownSlipsOf(reviewed);
    this.#begin = latestOnly(signal);
    this.#playback = new Playback(game, { signal, orientation: bottom });
    this.#prompt = createPrompt({ onFocusLost: () => this.#focusPrompt() });
    this.#graph = createGraph(review, onSelect);
    this.#moves = createMoveList({ signal, onSelect, annotate });

    const disabled = this.#slips.length === 0;
    const analyse = () => navigate(withQuery("/analysis", { ...source, ply: this.#position }));
    const toolbar = createToolbar([
      { label: t("review-next"), icon: "next", disabled, onclick: () => this.#toNext(this.#slips) },
      { label: t("review-practise"), icon: "lesson", disabled, onclick: () => this.#practise() },
      { label: t("analysis-open"), icon: "search", onclick: analyse },
      flipper(this.#playback.board, bottom).tool,
    ]);
    this.element = gameLayout({
      kind: "coach-table review",
      title: t("review-title"),
      board: this.#playback.board.element,
      far: report(reviewed, (slips) => this.#toNext(slips)),
      near: this.#graph.element,
      panel: [departureNotes(source, onSelect, signal), this.#moves.element],
      prompt: this.#prompt.element,
      tools: toolbar.element,
    });
    this.#goTo(0);
  }

  /** @param {number} position */
  #goTo(position) {
    const { game, review } = this.#reviewed;
    const { fault, remark } = review.judgements[position - 1] ?? {};
    const explanation = fault ?? remark;
    this.#begin();
    this.#playback.show(game.history.slice(0, position), this.#isShowingLine ? 0 : 1);
    this.#playback.board.setMarks(explanation ? marksOf(explanation) : NO_MARKS);
    this.#position = position;
    this.#isShowingLine = false;
    this.#moves.update(game.history, position);
    this.#graph.update(position);
    this.#prompt.element.dataset.verdict = fault?.verdict ?? "";
    this.#prompt.update(position === 0 ? this.#opening() : this.#commentOn(position - 1));
  }

  /** After the last it goes round to the first. @param {Slip[]} slips */
  #toNext(slips) {
    this.#goTo((slips.find(({ index }) => index >= this.#position) ?? slips[0]).index + 1);
  }

  #practise() {
    return navigate(withQuery("/review/mistakes", this.#reviewed.source));
  }

  #focusPrompt() {
    this.#prompt.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @returns {Prompt} */
  #opening() {
    if (this.#reviewed.game.history.length === 0) return { title: t("review-no-moves") };
    const title = t(this.#reviewed.mine ? "review-found-own" : "review-found", {
      count: this.#slips.length,
    });
    if (this.#slips.length === 0) return { tone: "turn", title };
    const actions = [
      { label: t("review-first"), onclick: () => this.#toNext(this.#slips) },
      { label: t("review-learn"), kind: "primary", onclick: () => this.#practise() },
    ];
    return { tone: "turn", title, actions };
  }

  /**
   * @param {number} index
   * @returns {Prompt}
   */
  #commentOn(index) {
    const step = this.#reviewed.game.history[index];
    const judgement = this.#reviewed.review.judgements[index];
    const move = stepLabel(step);
    const fault = judgement.fault ?? judgement.remark;
    if (!fault) {
      const title = t("review-sound", { move, quality: qualityOf(judgement) });
      return { tone: "ending", title, detail: evaluationWords(judgement.evaluation) };
    }
    const { verdict } = judgement.fault ?? {};
    const better = stepLabel(fault.better[0]);
    const punished = [step, ...fault.refutation];
    return {
      tone: "question",
      title: `${move} · ${verdict ? t("review-verdict", { verdict }) : t("review-remark")}`,
      detail: `${fault.sentence} ${t("review-was-better", { better })}`,
      actions: [
        {
          label: t("review-show-why"),
          icon: "play",
          onclick: () =>
            this.#showLine(index, fault.is_miss ? fault.better : punished, fault.sentence),
        },
        {
          label: t("review-show-better"),
          icon: "hint",
          onclick: () => this.#showLine(index, fault.better, t("review-was-better", { better })),
        },
      ],
    };
  }

  /**
   * Plays a line out in place of a step of the game.
   * @param {number} index
   * @param {Step[]} line
   * @param {string} title
   */
  #showLine(index, line, title) {
    const base = this.#reviewed.game.history.slice(0, index);
    this.#isShowingLine = true;
    this.#prompt.update({
      tone: "refusal",
      title,
      detail: line.map(stepLabel).join("  "),
      actions: [
        { label: t("game-back-to-play"), onclick: () => this.#goTo(index + 1) },
        {
          label: t("review-again"),
          icon: "rematch",
          onclick: () => this.#showLine(index, line, title),
        },
      ],
    });
    playOut(this.#playback, base, line, this.#begin()).catch(reportFailure);
  }
}

/** @param {import("../protocol").JudgementView} judgement of an action with no fault */
function qualityOf({ was_forced, was_hopeless, is_best }) {
  if (was_forced) return "forced";
  if (was_hopeless) return "hopeless";
  return is_best ? "best" : "good";
}

/**
 * What should have been played, and how the move is punished.
 * @param {ExplanationView} explanation
 * @returns {import("../../board/types.js").Marks}
 */
function marksOf({ better, refutation, is_miss }) {
  const answers = is_miss ? [] : refutation.slice(0, 1);
  return {
    arrows: [arrowFor(better[0], "good"), ...answers.map((answer) => arrowFor(answer, "bad"))],
    lit: answers.flatMap((answer) => (answer.kind === "huff" ? answer.captured : [])),
    litTone: "bad",
  };
}
