// What is next, on the first screen: a game to go on with, a rival, a puzzle, a lesson, and old mistakes.

import { fetchPractice } from "../coach/practice/deck.js";
import { dailyStanding, fetchOverview } from "../coach/puzzles/parts.js";
import { ApiError, isAbort } from "../core/api.js";
import { h } from "../core/dom.js";
import { pairing } from "../game/words.js";
import { t } from "../i18n.js";
import { fetchCourses, fetchEndgames } from "../learning/courses.js";
import { currentOf, fetchProfiles } from "../learning/profile.js";
import { correspondentIn } from "../messages/friend.js";
import { fetchProgress } from "../progress/progress.js";
import { emblem, levelOf, portrait, rivalName } from "../progress/rivals.js";
import { chosenRules } from "../rules/choice.js";
import { button } from "../ui/controls.js";
import { challenge } from "./start.js";

/** @import {GameSummary} from "../protocol" */

/**
 * Fills itself in afterwards, so that the board never waits for it.
 * @param {GameSummary[]} unfinished those that the main button does not already offer
 * @param {AbortSignal} signal
 */
export function whatIsNext(unfinished, signal) {
  const games = [...unfinished.filter(isAwaited), ...unfinished];
  const element = h(
    "section",
    { class: "home-next", "aria-label": t("next-title") },
    games.slice(0, 1).map(gameTile),
  );
  const tiles = [rivalTile, puzzleTile, lessonTile, practiceTile].map((tile) =>
    tile(signal).catch((error) => {
      // A suggestion that cannot be had is not worth an alarm.
      if (!(error instanceof ApiError) && !isAbort(error)) throw error;
    }),
  );
  void Promise.all(tiles).then((ready) => element.append(...ready.flatMap((tile) => tile ?? [])));
  return element;
}

/** @type {(picture: Node, kind: string, name: string) => Node[]} */
const face = (picture, kind, name) => [
  picture,
  h("span", {}, h("small", {}, kind), " ", h("strong", {}, name)),
];

/** Whether a friend is waiting for the player's move. @param {GameSummary} game */
const isAwaited = ({ mode, mine, turn }) => mode === "link" && mine.includes(turn);

/** @param {GameSummary} game */
function gameTile(game) {
  const standing = isAwaited(game)
    ? "game-your-turn"
    : correspondentIn(game)
      ? "message-waiting"
      : "next-game";
  const level = levelOf(game);
  return h(
    "a",
    { class: "next-tile wide", href: `/game/${game.id}` },
    face(
      level === null ? emblem("people", "wine") : portrait(level),
      t(standing),
      pairing(game, game.mine),
    ),
  );
}

/** @param {AbortSignal} signal */
async function rivalTile(signal) {
  const { next_rival: level } = await fetchProgress(signal);
  if (level === null) {
    const content = face(emblem("trophy", "wine"), t("rivals-title"), t("next-all-beaten"));
    return h("a", { class: "next-tile", href: "/rivals" }, content);
  }
  const tile = button({ label: "", onclick: () => challenge(level) });
  tile.className = "next-tile";
  tile.replaceChildren(...face(portrait(level), t("next-rival"), rivalName(level)));
  return tile;
}

/** @param {AbortSignal} signal */
async function puzzleTile(signal) {
  const overview = await fetchOverview(signal);
  const { daily } = overview;
  const isOpen = daily && dailyStanding(overview) !== "done";
  return h(
    "a",
    { class: "next-tile", href: isOpen ? `/puzzles/${daily.id}` : "/puzzles" },
    isOpen
      ? face(emblem("puzzle", "blue"), t("next-today"), t("next-daily"))
      : face(emblem("puzzle", "blue"), t("next-train"), t("puzzles-title")),
  );
}

/** @param {AbortSignal} signal */
async function lessonTile(signal) {
  const [courses, endgames, profiles] = await Promise.all([
    fetchCourses(signal),
    fetchEndgames(signal),
    fetchProfiles(),
  ]);
  const done = currentOf(profiles).lessons;
  const ownEndgames = endgames.filter(({ rules }) => rules.variant === chosenRules().variant);
  /** @type {(some: {lessons: {id: string}[]}[], folder: string) => {id: string, href: string}[]} */
  const listed = (some, folder) =>
    some.flatMap(({ lessons }) => lessons.map(({ id }) => ({ id, href: `${folder}/${id}` })));
  const lessons = [...listed(courses, "/learn"), ...listed(ownEndgames, "/learn/endgame")];
  // Whoever has skipped the first lessons goes on from where they are.
  const furthest = lessons.findLastIndex(({ id }) => done.includes(id));
  const next = lessons[furthest + 1] ?? lessons.find(({ id }) => !done.includes(id));
  const picture = emblem("lesson", "green");
  /** @type {(href: string, kind: string, name: string) => HTMLElement} */
  const tile = (href, kind, name) =>
    h("a", { class: "next-tile", href }, face(picture, kind, name));
  if (done.length === 0) return tile("/learn", t("next-newcomer"), t("next-learn"));
  if (!next) return tile("/learn", t("learn-menu"), t("next-all-learned"));
  return tile(next.href, t("next-lesson"), t(`lesson-${next.id}`));
}

/** @param {AbortSignal} signal */
async function practiceTile(signal) {
  const { due: count } = await fetchPractice(signal);
  if (count === 0) return undefined;
  const content = face(emblem("rematch", "wine"), t("next-practice"), t("next-due", { count }));
  return h("a", { class: "next-tile wide", href: "/practice" }, content);
}
