// Every course and lesson, with what the current profile has finished.

import { createDiagram } from "../board/diagram.js";
import { fetchPractice } from "../coach/practice/deck.js";
import { fill, h } from "../core/dom.js";
import { geometryOf } from "../game/playback.js";
import { t } from "../i18n.js";
import { chosenRules } from "../rules/choice.js";
import { choiceGroup, linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { fetchCourses, fetchEndgames, loadLearningStyles } from "./courses.js";
import { coverOf } from "./cover.js";
import {
  currentOf,
  fetchProfiles,
  profileName,
  profilePreference,
  setProfilePreference,
} from "./profile.js";

/** @import { CourseView, EndgameCourseView } from "./protocol.js" */
/** @typedef {{id: string, href: string, cover: Node}} Card */

const ENDGAME_VARIANT = "endgame-variant";
/** In these the move is the riddle, so their covers do not show it. */
const RIDDLES = ["tactics", "strategy"];

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const [courses, endgames, profiles] = await Promise.all([
    fetchCourses(signal),
    fetchEndgames(signal),
    fetchProfiles(),
    loadLearningStyles(),
  ]);
  const practice = await fetchPractice(signal);
  const profile = currentOf(profiles);
  const done = profile.lessons;
  const current = courses.find(({ lessons }) => lessons.some(({ id }) => !done.includes(id)));
  const sections = courses.map((course) => courseSection(course, done, course === current));
  // The endings follow on from strategy, before the courses on other games' rules.
  const place = courses.findIndex(({ id }) => id === "strategy") + 1;
  setTitle(t("learn-menu"));
  const who =
    profiles.length > 1 ? t("learn-progress-of", { name: profileName(profile) }) : t("learn-share");
  root.append(
    h(
      "div",
      { class: "page stack learning" },
      h(
        "header",
        { class: "page-heading" },
        h("h1", {}, t("learn-title")),
        h("p", {}, t("learn-lead"), " ", h("a", { href: "/profiles" }, who)),
      ),
      practice.kinds.length > 0 && practiceCard(practice),
      sections.slice(0, place),
      endgameSection(endgames, done),
      sections.slice(place),
    ),
  );
}

/** @param {import("../coach/protocol.js").PracticeOverview} practice */
function practiceCard({ due, next_in_days: days }) {
  const later = days === null ? t("practice-nothing-due") : t("practice-next", { days });
  const kind = due > 0 ? "primary" : undefined;
  return h(
    "section",
    { class: "card practice-card" },
    h(
      "div",
      {},
      h("h2", {}, t("practice-title")),
      h("p", { class: "muted" }, due > 0 ? t("practice-due", { count: due }) : later),
    ),
    linkButton({ href: "/practice", label: t("practice-start"), icon: "rematch", kind }),
  );
}

/**
 * @param {CourseView} course
 * @param {string[]} done
 * @param {boolean} isCurrent
 */
function courseSection({ id, lessons }, done, isCurrent) {
  const cards = lessons.map((lesson) => ({
    id: lesson.id,
    href: `/learn/${lesson.id}`,
    cover: coverOf(lesson, !RIDDLES.includes(id)),
  }));
  const words = { title: t(`course-${id}`), lead: t(`course-${id}-lead`) };
  return h(
    "section",
    { class: "course stack", "data-course": id },
    h("header", {}, heading(words, cards, done, isCurrent)),
    h(
      "ol",
      { class: "lesson-cards" },
      cards.map((card) => lessonCard(card, done)),
    ),
  );
}

/**
 * One variant's course at a time.
 * @param {EndgameCourseView[]} courses
 * @param {string[]} done
 */
function endgameSection(courses, done) {
  const [header, list] = [h("header"), h("ol", { class: "lesson-cards" })];
  /** @param {string} variant */
  const showCourse = (variant) => {
    const course = courses.find(({ rules }) => rules.variant === variant) ?? courses[0];
    const cards = course.lessons.map(({ id, cover }) => ({
      id,
      href: `/learn/endgame/${id}`,
      cover: createDiagram({ geometry: geometryOf(course), pieces: cover }),
    }));
    const words = { title: t("endgame-title"), lead: t("endgame-lead") };
    fill(
      header,
      heading(
        words,
        cards,
        done,
        cards.some(({ id }) => done.includes(id)),
      ),
    );
    fill(
      list,
      cards.map((card) => lessonCard(card, done)),
    );
    return course.rules.variant;
  };
  const choice = choiceGroup({
    legend: t("endgame-rules"),
    options: courses.map(({ rules: { variant } }) => ({
      value: variant,
      label: t(`variant-${variant}`),
    })),
    value: showCourse(profilePreference(ENDGAME_VARIANT, chosenRules().variant)),
    onchange: (variant) => setProfilePreference(ENDGAME_VARIANT, showCourse(variant)),
  });
  return h("section", { class: "course stack", "data-course": "endgames" }, header, choice, list);
}

/**
 * @param {{title: string, lead: string}} words
 * @param {Card[]} cards
 * @param {string[]} done
 * @param {boolean} offersNext
 */
function heading({ title, lead }, cards, done, offersNext) {
  const finished = cards.filter(({ id }) => done.includes(id)).length;
  const tally = t("learn-tally", { done: finished, total: cards.length });
  const next = offersNext && cards.find(({ id }) => !done.includes(id));
  const label = finished === 0 ? t("learn-start") : t("learn-resume");
  return [
    h(
      "div",
      {},
      h(
        "div",
        { class: "row" },
        h("h2", {}, title),
        h("span", { class: ["badge", finished === cards.length && "good"] }, tally),
      ),
      h("p", { class: "muted" }, lead),
    ),
    next && linkButton({ href: next.href, label, icon: "play", kind: "primary" }),
  ];
}

/**
 * @param {Card} card
 * @param {string[]} done
 */
function lessonCard({ id, href, cover }, done) {
  const isDone = done.includes(id);
  const tick = { class: "lesson-tick", role: "img", "aria-label": t("learn-done") };
  return h(
    "li",
    {},
    h(
      "a",
      { class: ["card", "lesson-card", isDone && "done"], href },
      cover,
      h("strong", {}, t(`lesson-${id}`)),
      isDone && h("span", tick, icon("check")),
    ),
  );
}
