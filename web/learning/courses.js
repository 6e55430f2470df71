import { api } from "../core/api.js";
import { loadStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { loadGameStyles } from "../game/layout.js";
import { t } from "../i18n.js";

export const loadLearningStyles = () => loadStyles(new URL("./learning.css", import.meta.url));

/**
 * @param {AbortSignal} signal
 * @returns {Promise<import("./protocol.js").CourseView[]>}
 */
export const fetchCourses = (signal) => api("GET", "/api/lessons", { signal });

/**
 * @param {AbortSignal} signal
 * @returns {Promise<import("./protocol.js").EndgameCourseView[]>}
 */
export const fetchEndgames = (signal) => api("GET", "/api/endgames", { signal });

/**
 * Readies a screen for the lesson that its address names, or leaves it if there is no such lesson.
 * @template {{lessons: {id: string}[]}} Course
 * @param {import("../core/router.js").Screen} screen
 * @param {(signal: AbortSignal) => Promise<Course[]>} fetchAll
 * @returns {Promise<{course: Course, lesson: Course["lessons"][number]} | void>}
 */
export async function openLesson({ params, signal, setTitle }, fetchAll) {
  const [courses] = await Promise.all([fetchAll(signal), loadLearningStyles(), loadGameStyles()]);
  for (const course of courses) {
    const lesson = course.lessons.find(({ id }) => id === params.lesson);
    if (!lesson) continue;
    setTitle(t(`lesson-${lesson.id}`));
    return { course, lesson };
  }
  return navigate("/learn", { replace: true });
}
