// Every course and lesson, with what the current profile has finished.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { fetchCourses, loadLearningStyles } from "./courses.js";
import { coverOf } from "./cover.js";
import { currentOf, fetchProfiles, profileName } from "./profile.js";

/** @import { CourseView, LessonView } from "./protocol.js" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const [courses, profiles] = await Promise.all([
    fetchCourses(signal),
    fetchProfiles(),
    loadLearningStyles(),
  ]);
  const profile = currentOf(profiles);
  const done = profile.lessons;
  const next = courses.flatMap((course) => course.lessons).find(({ id }) => !done.includes(id));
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
      courses.map((course) => courseSection(course, done, next)),
    ),
  );
}

/**
 * @param {CourseView} course
 * @param {string[]} done
 * @param {LessonView | undefined} next
 */
function courseSection({ id, lessons }, done, next) {
  const finished = lessons.filter((lesson) => done.includes(lesson.id)).length;
  const tally = t("learn-tally", { done: finished, total: lessons.length });
  const resume =
    next &&
    lessons.includes(next) &&
    linkButton({
      href: `/learn/${next.id}`,
      label: finished === 0 ? t("learn-start") : t("learn-resume"),
      icon: "play",
      kind: "primary",
    });
  return h(
    "section",
    { class: "course stack", "data-course": id },
    h(
      "header",
      {},
      h(
        "div",
        {},
        h(
          "div",
          { class: "row" },
          h("h2", {}, t(`course-${id}`)),
          h("span", { class: ["badge", finished === lessons.length && "good"] }, tally),
        ),
        h("p", { class: "muted" }, t(`course-${id}-lead`)),
      ),
      resume,
    ),
    h(
      "ol",
      { class: "lesson-cards" },
      lessons.map((lesson) =>
        h("li", {}, lessonCard(lesson, done.includes(lesson.id), id !== "tactics")),
      ),
    ),
  );
}

/**
 * @param {LessonView} lesson
 * @param {boolean} isDone
 * @param {boolean} showsMove
 */
function lessonCard(lesson, isDone, showsMove) {
  const { id } = lesson;
  return h(
    "a",
    { class: ["card", "lesson-card", isDone && "done"], href: `/learn/${id}` },
    coverOf(lesson, showsMove),
    h("strong", {}, t(`lesson-${id}`)),
    isDone &&
      h(
        "span",
        { class: "lesson-tick", role: "img", "aria-label": t("learn-done") },
        icon("check"),
      ),
  );
}
