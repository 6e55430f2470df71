// What stands beside a lesson's board: its heading, and the card that talks to the learner.

import { fill, h, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { hush, localVoice, speak } from "./narrator.js";
import { profilePreference, setProfilePreference } from "./profile.js";

/** @typedef {{id: string, exercises?: unknown[]}} Lesson An endgame is one exercise. */

const READ_ALOUD = "read-aloud";

export class Tutor {
  #title = h("strong");
  #text = h("span");
  #buttons = h("div", { class: "tutor-actions" });
  #offered = "";
  element = h(
    "div",
    { class: "card tutor" },
    h("p", { role: "status" }, this.#title, " ", this.#text),
    this.#buttons,
  );
  voiceButton = button({
    label: t("learn-read-aloud"),
    icon: "speech",
    iconOnly: true,
    onclick: () => this.#toggleVoice(),
  });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    this.voiceButton.ariaPressed = String(profilePreference(READ_ALOUD, false));
    signal.addEventListener("abort", hush);
  }

  /** @param {{tone: "task" | "miss" | "solved", title?: string, text: string}} speech */
  say({ tone, title = "", text }) {
    // An ending's idea stands through all its moves, and is read only once.
    const isStanding = tone === "task" && title !== "" && text === this.#text.textContent;
    this.element.dataset.tone = tone;
    setText(this.#title, title);
    setText(this.#text, text);
    this.#readAloud(isStanding ? title : undefined);
  }

  /**
   * @param {import("../ui/controls.js").ButtonOptions[]} actions
   * @param {{focusLast?: boolean}} [options]
   */
  offer(actions, { focusLast = false } = {}) {
    const labels = String(actions.map(({ label }) => label));
    // Buttons that stay are kept, so that the focus is not lost.
    if (labels === this.#offered) return;
    this.#offered = labels;
    const buttons = actions.map(button);
    fill(this.#buttons, buttons);
    if (focusLast) buttons.at(-1)?.focus();
  }

  #readAloud(speech = `${this.#title.textContent} ${this.#text.textContent}`.trim()) {
    if (this.signal.aborted || !profilePreference(READ_ALOUD, false)) return;
    hush();
    void speak(speech);
  }

  async #toggleVoice() {
    const turnsOn = !profilePreference(READ_ALOUD, false);
    if (turnsOn && !(await localVoice())) return toast(t("learn-no-voice"));
    void setProfilePreference(READ_ALOUD, turnsOn);
    this.voiceButton.ariaPressed = String(turnsOn);
    if (turnsOn) this.#readAloud();
    else hush();
  }
}

/**
 * The lesson's name, and how far into its course the learner is.
 * @param {{id: string, lessons: Lesson[]}} course
 * @param {Lesson} lesson
 * @param {HTMLElement} voiceButton
 */
export function lessonHeading(course, lesson, voiceButton) {
  /** @param {Lesson[]} lessons */
  const count = (lessons) => lessons.flatMap(({ exercises }) => exercises ?? [{}]).length;
  const earlier = count(course.lessons.slice(0, course.lessons.indexOf(lesson)));
  const progress = h("progress", {
    max: count(course.lessons),
    "aria-label": t("learn-course-progress"),
  });
  const element = h(
    "header",
    { class: "lesson-heading" },
    linkButton({
      href: "/learn",
      label: t("learn-all"),
      icon: "previous",
      kind: "quiet",
      iconOnly: true,
    }),
    h("div", {}, h("h1", {}, t(`lesson-${lesson.id}`)), progress),
    voiceButton,
  );
  /** @param {number} solved */
  const showProgress = (solved) => {
    progress.value = earlier + solved;
  };
  return { element, showProgress };
}
