// The ten levels, as characters.

import { h, svg } from "../core/dom.js";
import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";

/** From level 1 up. Each has a portrait, and messages that begin `rival-` and its name. */
const ANIMALS = ["chick", "rabbit", "dog", "tortoise", "cat", "fox", "bear", "bull", "owl", "lion"];
const STAR = "m12 1.8 3.1 6.5 7.1.9-5.2 5 1.3 7-6.3-3.4-6.3 3.4 1.3-7-5.2-5 7.1-.9z";

export const TOP_LEVEL = ANIMALS.length;
export const MOST_STARS = 3;

/**
 * @param {number} level
 * @param {"name" | "title" | "about" | "hello" | "hello-again" | "won" | "lost" | "drew"} topic
 *   The last three are what it says when the player has won, lost or drawn.
 */
export const rivalWords = (level, topic) => t(`rival-${ANIMALS[level - 1]}-${topic}`);

/** "Canelo". @param {number} level */
export const rivalName = (level) => rivalWords(level, "name");

/** "Canelo, el perro". @param {number} level */
export const rivalTitle = (level) => rivalWords(level, "title");

/**
 * The level of a game's computer player, if it has one.
 * @param {Pick<import("../protocol").GameSummary, "players">} game
 */
export const levelOf = ({ players }) => players.white.level ?? players.black.level;

/** 1em wide. @param {number} level */
export function portrait(level) {
  const src = new URL(`./portraits/${ANIMALS[level - 1]}.svg`, import.meta.url);
  return h("img", { class: "portrait", src, alt: "", draggable: "false" });
}

/**
 * An icon in a portrait's frame.
 * @param {import("../ui/icons.js").IconName} name
 * @param {"green" | "blue" | "wine"} colour
 */
export const emblem = (name, colour) =>
  h("span", { class: ["portrait", "emblem", colour] }, icon(name));

/** @param {number} count */
export function stars(count) {
  const all = Array.from({ length: MOST_STARS }, (_, index) =>
    svg(
      "svg",
      { viewBox: "0 0 24 24", class: index < count ? "won" : null },
      svg("path", { d: STAR }),
    ),
  );
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("rivals-stars", { count }) },
    all,
  );
}
