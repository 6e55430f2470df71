// How imports and their games are named.

import { t } from "../i18n.js";

/** @import {GameHeading, ImportView} from "./protocol" */

/** @param {ImportView} imported */
export function importName({ name }) {
  return name ?? t("library-pasted");
}

/**
 * The players, or failing them the event or the game's number.
 * @param {GameHeading} game
 */
export function gameTitle({ white, black, event, number, plies, fault }) {
  if (white && black) return `${white} – ${black}`;
  const kind = plies > 0 || fault ? "game" : "position";
  return white ?? black ?? event ?? t("library-untitled", { kind, number: String(number) });
}

/**
 * All that the title leaves out, in a line.
 * @param {GameHeading} game
 */
export function gameDetails({ white, black, event, date, variant }) {
  const knownDate = date?.replace(/(\.\?\?)+$/, "");
  const details = [(white || black) && event, knownDate, variant && t(`variant-${variant}`)];
  return details.filter(Boolean).join(" · ");
}

/**
 * Who won, in words: a score means different things in different variants.
 * @param {GameHeading} game
 */
export function resultLabel({ result, score }) {
  if (result === "other") return score === "*" ? "" : score;
  return result === "draw" ? t("game-drawn") : t("game-side-wins", { side: result });
}
