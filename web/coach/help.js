// Help during a game: a hint in stages, and the warning before a blunder.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { profilePreference, setProfilePreference } from "../learning/profile.js";
import { gamePath } from "../live/live-game.js";
import { checkbox } from "../ui/controls.js";

/** @import {Marks} from "../board/types.js" */
/** @import {Prompt} from "../game/prompt.js" */
/** @import {LiveGame} from "../live/live-game.js" */
/** @import {GameView, Hint} from "../protocol" */
/** @import {Warning} from "./protocol" */
/** @typedef {{note: Prompt, marks: Marks}} Telling */

const WARNS = "warn-before-blunders";
/** A move does not wait longer than this for its check. */
const WARNING_MS = 4000;
const LAST_STAGE = 3;

/** The reason, then the piece, then the move. */
export class StagedHints {
  /** @type {Hint | undefined} */
  #hint;
  #stage = 0;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** @returns {Promise<Telling | undefined>} nothing if the game has moved on meanwhile */
  async next() {
    if (this.#hint?.seq !== this.#game.view.seq) {
      this.#hint = await this.#game.hint(this.#game.view.turn);
      this.#stage = 0;
    }
    if (this.#hint.seq !== this.#game.view.seq) return undefined;
    const { kind, reason, threat, path, captured, notation } = this.#hint;
    const { moves, can_demand: canDemand } = this.#game.view;
    // With one move, or with a huff or a demand, the reason leaves nothing to find.
    const isPlain = kind !== "move" || (moves.length === 1 && !canDemand);
    const stage = (this.#stage = isPlain ? LAST_STAGE : Math.min(this.#stage + 1, LAST_STAGE));
    const answer = t("game-hint", { kind }) + (kind === "move" ? ` (${notation})` : "");
    const detail = stage < LAST_STAGE ? t("hint-more", { stage }) : answer;
    const piece = kind === "huff" ? captured : path.slice(0, 1);
    /** @type {Marks["arrows"]} */
    let arrows = threat ? [{ squares: threat.path, tone: "bad" }] : [];
    if (stage === LAST_STAGE) arrows = kind === "move" ? [{ squares: path, tone: "hint" }] : [];
    return {
      note: { title: reason, detail, tone: "turn" },
      marks: { lit: stage > 1 ? piece : [], litTone: "hint", arrows },
    };
  }
}

/** @param {GameView} view */
const mayWarn = ({ mode, clock, outcome }) => mode === "computer" && !clock && !outcome;

/** @param {GameView} view */
export function warningSetting(view) {
  if (!mayWarn(view)) return undefined;
  const onchange = (/** @type {boolean} */ wanted) => setProfilePreference(WARNS, wanted);
  return h(
    "div",
    {},
    checkbox(t("warning-setting"), profilePreference(WARNS, false), onchange),
    h("small", { class: "muted" }, t("warning-setting-help")),
  );
}

/**
 * Whether an action is to be checked before it is sent.
 * @param {GameView} view
 */
export const wantsWarning = (view) => mayWarn(view) && profilePreference(WARNS, false);

/**
 * A check that fails is no reason to hold the action back.
 * @param {LiveGame} game
 * @param {string} action
 * @param {{onInsist: () => unknown, onRethink: () => unknown}} answers
 * @returns {Promise<Telling | undefined>}
 */
export async function warningFor({ view, seats }, action, { onInsist, onRethink }) {
  const options = { body: { action }, token: seats[view.turn] ?? undefined, timeoutMs: WARNING_MS };
  /** @type {Warning | null} */
  const warning = await api("POST", `${gamePath(view.id)}/warning`, options).catch(() => null);
  if (!warning) return undefined;
  const played = view.legal.find(({ notation }) => notation === action);
  const [reply] = warning.refutation;
  return {
    note: {
      title: t("warning-title", { move: action }),
      detail: warning.sentence,
      tone: "question",
      actions: [
        { label: t("warning-insist"), onclick: onInsist },
        { label: t("warning-rethink"), kind: "primary", onclick: onRethink },
      ],
    },
    marks: {
      arrows: [
        { squares: played?.path ?? [], tone: "info" },
        { squares: reply?.path ?? [], tone: "bad" },
      ],
      lit: reply?.captured ?? [],
      litTone: "bad",
    },
  };
}
