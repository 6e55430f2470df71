// One lesson: its exercises in turn, on the live board.

import { createBoard } from "../board/board.js";
import { playSound } from "../board/sounds.js";
import { navigate } from "../core/router.js";
import { gameLayout } from "../game/layout.js";
import { geometryOf } from "../game/playback.js";
import { t } from "../i18n.js";
import { setChosenRules, chosenRules } from "../rules/choice.js";
import { reportFailure } from "../ui/toast.js";
import { fetchCourses, openLesson } from "./courses.js";
import { ExercisePlayer } from "./exercise.js";
import { finishLesson } from "./profile.js";
import { lessonHeading, Tutor } from "./tutor.js";

/** @import { ButtonOptions } from "../ui/controls.js" */
/** @import { LessonView } from "./protocol.js" */

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const opened = await openLesson(screen, fetchCourses);
  if (!opened) return;
  const { root, signal } = screen;
  const { course, lesson } = opened;

  const board = createBoard({ geometry: geometryOf(lesson) });
  const tutor = new Tutor(signal);
  const heading = lessonHeading(course, lesson, tutor.voiceButton);
  root.append(
    gameLayout({
      kind: "lesson",
      board: board.element,
      far: heading.element,
      panel: tutor.element,
    }),
  );
  signal.addEventListener("abort", () => board.destroy());

  let attempt = new AbortController();
  signal.addEventListener("abort", () => attempt.abort());

  /** @param {number} index */
  const begin = async (index) => {
    attempt.abort();
    attempt = new AbortController();
    const exercise = lesson.exercises[index];
    const message = `lesson-${lesson.id}-${exercise.id}`;
    const player = new ExercisePlayer({
      board,
      lesson,
      exercise,
      signal: attempt.signal,
      listener: {
        onTurn(canDemand) {
          /** @type {ButtonOptions[]} */
          const demand = canDemand
            ? [{ label: t("learn-demand"), onclick: () => player.answer("demand") }]
            : [];
          tutor.offer([
            ...demand,
            { label: t("learn-hint"), icon: "hint", onclick: () => player.hint() },
          ]);
        },
        onMiss(refusal) {
          tutor.say({ tone: "miss", title: refusal ?? t("learn-miss"), text: t(message) });
          if (!refusal) player.hint();
        },
        onSolved: () => conclude(index),
        onFailure: reportFailure,
      },
    });
    const hadFocus = tutor.element.contains(document.activeElement);
    heading.showProgress(index);
    tutor.say({ tone: "task", text: t(message) });
    tutor.offer([]);
    if (hadFocus) board.focus();
    await player.start();
  };

  /** @param {number} index */
  const conclude = async (index) => {
    const isLast = index === lesson.exercises.length - 1;
    playSound(isLast ? "win" : "notify");
    heading.showProgress(index + 1);
    const finished = isLast ? await finishLesson(lesson.id) : [];
    const count = index + course.lessons.indexOf(lesson);
    const endsCourse = course.lessons.every(({ id }) => finished.includes(id));
    tutor.say({
      tone: "solved",
      title: endsCourse ? t("learn-course-finished") : t("learn-praise", { count }),
      text: t(`lesson-${lesson.id}-${lesson.exercises[index].id}-done`),
    });
    const following = course.lessons[course.lessons.indexOf(lesson) + 1];
    const next = () => (isLast ? navigate(`/learn/${following.id}`) : begin(index + 1));
    const buttons = isLast && !following ? afterCourse(lesson) : onward(() => begin(index), next);
    tutor.offer(buttons, { focusLast: true });
  };

  await begin(0);
}

/** @type {(again: () => unknown, next: () => unknown) => ButtonOptions[]} */
const onward = (again, next) => [
  { label: t("learn-again"), icon: "rematch", iconOnly: true, onclick: again },
  { label: t("learn-next"), icon: "next", kind: "primary", onclick: next },
];

/**
 * A course ends with a game by its rules.
 * @param {LessonView} lesson
 * @returns {ButtonOptions[]}
 */
function afterCourse(lesson) {
  const play = async () => {
    await setChosenRules(chosenRules(lesson.rules.variant));
    await navigate("/?new");
  };
  return [
    { label: t("learn-more"), onclick: () => navigate("/learn") },
    { label: t("guide-to-board"), icon: "play", kind: "primary", onclick: play },
  ];
}
