// What the puzzle screens share.

import { withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { localDay } from "../../core/time.js";
import { t } from "../../i18n.js";
import { profileId, profilePreference, setProfilePreference } from "../../learning/profile.js";
import { chosenRules } from "../../rules/choice.js";
import { field } from "../../ui/controls.js";

/** @import {PuzzleView, PuzzlesOverview, SolverView} from "../protocol" */

export const VARIANT_PREFERENCE = "puzzles-variant";
/** The last few puzzles solved after a slip or a hint, which the score counts as failed. */
const SOLVED_LATE = "puzzles-solved-late";
const MOST_SOLVED_LATE = 10;

/** @returns {string[]} */
const solvedLate = () => profilePreference(SOLVED_LATE, []);

/** @param {PuzzleView} puzzle */
export function noteSolvedLate({ id }) {
  setProfilePreference(SOLVED_LATE, [id, ...solvedLate()].slice(0, MOST_SOLVED_LATE));
}

/**
 * How far the day's puzzle has got. Looking at its solution is not doing it.
 * @param {PuzzlesOverview} overview
 */
export function dailyStanding({ daily, has_tried_daily: isTried, has_solved_daily: isSolved }) {
  if (isSolved || (daily && solvedLate().includes(daily.id))) return "done";
  return isTried ? "tried" : "new";
}

/**
 * The puzzles of the variant last chosen for them, or else the one played, or else the first.
 * @param {AbortSignal} signal
 * @param {string} [variant]
 * @returns {Promise<PuzzlesOverview & {variant: string}>}
 */
export async function fetchOverview(
  signal,
  variant = profilePreference(VARIANT_PREFERENCE, chosenRules().variant),
) {
  const day = localDay();
  const address = withQuery("/api/puzzles", { variant, profile: profileId(), day });
  /** @type {PuzzlesOverview} */
  const overview = await api("GET", address, { signal });
  if (overview.variants.includes(variant)) return { ...overview, variant };
  return fetchOverview(signal, overview.variants[0]);
}

/**
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function selectField(label, options, value, onchange) {
  const items = options.map(([it, text]) =>
    h("option", { value: it, selected: it === value }, text),
  );
  const select = h("select", { onchange: () => onchange(select.value) }, items);
  return field(label, select);
}

/**
 * @param {PuzzlesOverview & {variant: string}} overview
 * @param {(variant: string) => unknown} onchange
 */
export function variantField({ variants, variant }, onchange) {
  /** @type {[string, string][]} */
  const options = variants.map((name) => [name, t(`variant-${name}`)]);
  return selectField(t("puzzles-variant"), options, variant, onchange);
}

/** "Juegan las blancas y ganan". @param {PuzzleView} puzzle */
export function taskOf({ solution }) {
  return t("puzzles-task", { side: solution.start_turn });
}

/** "Dificultad estimada: fácil (850)". @param {PuzzleView} puzzle */
export function difficultyOf({ difficulty, rating }) {
  return t("puzzles-estimate", { level: t(`puzzles-${difficulty}`).toLowerCase(), rating });
}

/**
 * @param {SolverView} solver
 * @param {number} [change] of the rating, just now
 */
export function solverFigures({ rating, streak, best_streak, solved }, change) {
  const sign = change && change > 0 ? "+" : "−";
  const badge = h("span", { class: ["badge", sign === "+" ? "good" : "danger"] }, sign);
  badge.append(String(Math.abs(change ?? 0)));
  /** @type {(label: string, ...value: import("../../core/dom.js").Leaf[]) => HTMLElement} */
  const figure = (label, ...value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  return h(
    "dl",
    { class: "solver" },
    figure(t("puzzles-rating"), rating, Boolean(change) && badge),
    figure(t("puzzles-streak"), streak),
    figure(t("puzzles-best-streak"), best_streak),
    figure(t("puzzles-solved-count"), solved),
  );
}
