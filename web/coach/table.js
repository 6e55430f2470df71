// What the coach's screens do with a board.

import { loadStyles } from "../core/dom.js";
import { insist } from "../core/retry.js";
import { sleep } from "../core/time.js";
import { loadGameStyles } from "../game/layout.js";
import { otherSide } from "../game/sides.js";
import { t } from "../i18n.js";

/** @import {Arrow, Board, Marks, Tone} from "../board/types.js" */
/** @import {Playback} from "../game/playback.js" */
/** @import {Start} from "../play/start.js" */
/** @import {PositionView, Setting, Side, Step} from "../protocol" */
/** @import {ButtonOptions} from "../ui/controls.js" */
/** @typedef {Pick<Step, "kind" | "path" | "captured">} Deed */

/** Time to take in one move of a line before the next. */
const PAUSE_MS = 800;

/** @type {Marks} */
export const NO_MARKS = { arrows: [], lit: [] };

/** @param {"analysis" | "review" | "puzzles"} area */
export function loadCoachStyles(area) {
  const sheets = ["./coach.css", `./${area}/${area}.css`];
  const own = sheets.map((sheet) => loadStyles(new URL(sheet, import.meta.url)));
  return Promise.all([loadGameStyles(), ...own]);
}

/**
 * @param {Setting} setting
 * @returns {Start}
 */
export function startOf({ rules, start_fen }) {
  return { variant: rules.variant, rules: rules.house_rules, fen: start_fen };
}

/**
 * @param {Start} start
 * @param {string[]} actions
 * @param {AbortSignal} signal
 * @returns {Promise<PositionView>}
 */
export function fetchPosition(start, actions, signal) {
  return insist("POST", "/api/position", {
    body: { ...start, actions, past_limits: true },
    signal,
  });
}

/**
 * @param {Board} board
 * @param {Side} bottom
 */
export function flipper(board, bottom) {
  /** @type {{ bottom: Side, tool: ButtonOptions }} */
  const state = {
    bottom,
    tool: {
      label: t("game-tool-flip"),
      icon: "flip",
      onclick: () => board.setOrientation((state.bottom = otherSide(state.bottom))),
    },
  };
  return state;
}

/**
 * The button for a demand, where one is allowed. A huff is a tap on the culprit.
 * @param {PositionView} position
 * @param {(action: string) => unknown} onAction
 * @returns {ButtonOptions[]}
 */
export function demandButtons({ can_demand }, onAction) {
  return can_demand ? [{ label: t("game-demand"), onclick: () => onAction("demand") }] : [];
}

/**
 * @param {Deed} deed
 * @param {Tone} tone
 * @returns {Arrow}
 */
export function arrowFor({ path }, tone) {
  return { squares: path, tone };
}

/**
 * Points at the piece that acts, or with `inFull` shows the whole action.
 * @param {Deed} deed
 * @param {boolean} inFull
 * @returns {Marks}
 */
export function hintMarks(deed, inFull) {
  const piece = deed.kind === "huff" ? deed.captured[0] : deed.path[0];
  return { lit: [piece], litTone: "hint", arrows: inFull ? [arrowFor(deed, "hint")] : [] };
}

/**
 * Shows the position after `base`, and plays a line from it. Rejects if `signal` aborts first.
 * @param {Playback} playback
 * @param {readonly Step[]} base
 * @param {readonly Step[]} line
 * @param {AbortSignal} signal
 */
export async function playOut(playback, base, line, signal) {
  playback.board.setMarks(NO_MARKS);
  playback.show(base);
  for (let length = 1; length <= line.length; length++) {
    await sleep(PAUSE_MS);
    signal.throwIfAborted();
    playback.show([...base, ...line.slice(0, length)], Infinity);
  }
}
