// Who stands better, in words and as a chip.

import { h } from "../core/dom.js";
import { language, t } from "../i18n.js";

/** @import {EvaluationView} from "./protocol" */

/** In hundredths of a man. */
const SLIGHT_LEAD = 15;
const CLEAR_LEAD = 50;
const DECISIVE_LEAD = 130;
/** Past this, a score is no lead but a win by the tables that a move limit may yet draw. */
const HIGHEST_ESTIMATE = 7800;

/**
 * "Las blancas están algo mejor", "Las negras ganan en 12".
 * @param {EvaluationView} evaluation
 */
export function evaluationWords({ lead, winner, moves }) {
  const side = t("analysis-side", { side: winner ?? ((lead ?? 0) > 0 ? "white" : "black") });
  if (winner) return t("analysis-proven", { side, moves: moves ?? "unknown" });
  if (lead === null) return t("analysis-drawn");
  const degree = [SLIGHT_LEAD, CLEAR_LEAD, DECISIVE_LEAD].filter((it) => Math.abs(lead) >= it);
  return degree.length ? t("analysis-lead", { side, degree: degree.length }) : t("analysis-even");
}

/**
 * "+0,35" or "gana en 12", in the colour of whoever leads.
 * @param {EvaluationView} evaluation
 */
export function evaluationChip(evaluation) {
  const { chances } = evaluation;
  const leader = chances === 0.5 ? "none" : chances > 0.5 ? "white" : "black";
  const title = evaluationWords(evaluation);
  return h("span", { class: "score", "data-leader": leader, title }, scoreText(evaluation));
}

/** @param {EvaluationView} evaluation */
function scoreText({ lead, winner, moves }) {
  if (winner) return t("analysis-wins-in", { moves: moves ?? 0 });
  if (lead === null) return t("analysis-draw");
  if (Math.abs(lead) > HIGHEST_ESTIMATE) return t("analysis-winning");
  const format = /** @type {const} */ ({ minimumFractionDigits: 2, signDisplay: "exceptZero" });
  return (lead / 100).toLocaleString(language(), format).replace("-", "−");
}
