// The engine's opinion of the position on the board. It thinks only while somebody is looking.

import { withQuery } from "../../core/address.js";
import { describeError, isAbort } from "../../core/api.js";
import { fill, h, setText } from "../../core/dom.js";
import { preference, setPreference } from "../../core/preferences.js";
import { stepLabel } from "../../game/words.js";
import { t } from "../../i18n.js";
import { checkbox } from "../../ui/controls.js";
import { evaluationChip, evaluationWords } from "../evaluation.js";
import { latestOnly } from "../latest.js";
import { streamed } from "../stream.js";
import { NO_MARKS, arrowFor } from "../table.js";

/** @import {Board} from "../../board/types.js" */
/** @import {PositionRequest} from "../../protocol" */
/** @import {LineView, Lines} from "../protocol" */

const PREFERENCE = "analysis-engine";
const LINES = "analysis-lines";
const LINE_COUNTS = [1, 2, 3, 4, 5];
/** A line that loses more of the winning chances than this gets no arrow. */
const PLAYABLE_LOSS = 0.1;

/**
 * @param {object} options
 * @param {Board} options.board
 * @param {(actions: string[]) => void} options.onLine asks for a line's first actions to be played
 * @param {AbortSignal} options.signal
 */
export function createEnginePanel({ board, onLine, signal }) {
  const words = h("strong");
  const detail = h("span", { class: "muted" });
  const bar = h("div", { class: "evaluation-bar", role: "meter", "aria-label": t("analysis-bar") });
  const toggle = checkbox(t("analysis-engine"), preference(PREFERENCE, true), (isOn) => {
    setPreference(PREFERENCE, isOn);
    void think();
  });
  const deepen = h("button", { type: "button", class: "deep-toggle", onclick: toggleDepth });
  const status = h("span", { class: "small" }, detail, " ", deepen);
  const heading = h("div", { class: "evaluation" }, h("p", {}, words, status), toggle, bar);
  const lines = h("ol", { class: "engine-lines", "aria-label": t("analysis-lines") });
  const lineCount = () => preference(LINES, 3);
  const count = h(
    "select",
    {},
    LINE_COUNTS.map((value) => h("option", { selected: value === lineCount() }, value)),
  );
  count.addEventListener("change", () => {
    setPreference(LINES, Number(count.value));
    void think(true);
  });
  const options = h("label", { class: "deep-lines", hidden: true }, t("deep-lines"), count);
  const begin = latestOnly(signal);
  /** @type {PositionRequest | undefined} */
  let position;
  let isDeep = false;
  /** The depth of the lines on show, and whether a deep search found them. */
  let shown = { depth: 0, isDeep: false };
  document.addEventListener("visibilitychange", () => shown.isDeep || isDeep || think(), {
    signal,
  });

  function toggleDepth() {
    if (!isDeep) return void think(true, shown.depth);
    begin();
    setDeep(false);
  }

  /** @param {boolean} isOn */
  function setDeep(isOn) {
    isDeep = isOn;
    options.hidden = !isOn;
    setText(deepen, isOn ? t("deep-stop") : t("deep-think"));
  }

  /**
   * A deep search goes on in a hidden tab too.
   * @param {boolean} [deep]
   * @param {number} [leastDepth] lines of that depth are on show, and stay until it is reached
   */
  async function think(deep = false, leastDepth = 0) {
    const thinking = begin();
    const isOn = preference(PREFERENCE, true);
    setDeep(deep);
    deepen.hidden = !isOn;
    lines.hidden = !isOn;
    lines.style.setProperty("--lines", String(lineCount()));
    if (leastDepth === 0) {
      shown = { depth: 0, isDeep: false };
      board.setMarks(NO_MARKS);
      // The old lines keep their place meanwhile, so that nothing jumps.
      lines.inert = true;
    }
    if (!isOn) say(t("analysis-engine-off"), "", 0.5);
    if (!isOn || !position || document.hidden) return;
    try {
      if (leastDepth === 0) setText(detail, t("analysis-thinking"));
      const path = withQuery("/api/analysis/lines", {
        lines: lineCount(),
        deep: deep || undefined,
      });
      for await (const found of streamed(path, position, thinking)) {
        if (found.depth >= leastDepth || found.evaluation.lead === null) draw(found);
      }
    } catch (error) {
      if (isAbort(error)) return;
      fill(lines, h("li", { class: "engine-failure", role: "alert" }, describeError(error)));
      lines.inert = false;
      say(t("analysis-engine-off"), "", 0.5);
    }
    setDeep(false);
  }

  /** @param {Lines} found */
  function draw({ depth, evaluation, lines: best }) {
    const basis = evaluation.lead === null ? t("analysis-certain") : t("analysis-depth", { depth });
    shown = { depth, isDeep };
    say(evaluationWords(evaluation), basis, evaluation.chances);
    const focused = [...lines.children].findIndex((line) => line.contains(document.activeElement));
    fill(lines, best.map(lineItem));
    lines.inert = false;
    lines.children[focused]?.querySelector("button")?.focus({ preventScroll: true });
    const playable = best.filter(
      (line) => Math.abs(line.evaluation.chances - evaluation.chances) <= PLAYABLE_LOSS,
    );
    const firsts = playable.map((line) => line.steps[0]);
    board.setMarks({
      arrows: firsts.map((step, rank) => ({ ...arrowFor(step, "info"), faint: rank > 0 })),
      lit: firsts[0]?.kind === "huff" ? firsts[0].captured : [],
      litTone: "info",
    });
  }

  /** @param {LineView} line */
  function lineItem({ evaluation, steps }) {
    const actions = steps.map((step) => step.notation);
    const buttons = steps.map((step, index) => {
      const onclick = () => onLine(actions.slice(0, index + 1));
      return h("button", { type: "button", tabindex: index ? -1 : 0, onclick }, stepLabel(step));
    });
    return h("li", {}, evaluationChip(evaluation), h("div", {}, buttons));
  }

  /**
   * @param {string} verdict
   * @param {string} basis
   * @param {number} chances White's
   */
  function say(verdict, basis, chances) {
    setText(words, verdict);
    setText(detail, basis);
    bar.style.setProperty("--white", `${chances * 100}%`);
    bar.ariaValueNow = String(Math.round(chances * 100));
    bar.ariaValueText = verdict;
  }

  /** @param {PositionRequest} [next] none while the board is between positions */
  function study(next) {
    position = next;
    void think();
  }

  say(t("analysis-title"), "", 0.5);
  return { heading, lines: [lines, options], study };
}
