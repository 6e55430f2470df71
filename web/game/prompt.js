// The card that says what is happening, and asks what needs an answer.

import { fill, h, setText } from "../core/dom.js";
import { rescueFocus } from "../core/focus.js";
import { button } from "../ui/controls.js";

/**
 * @typedef {object} Prompt
 * @property {string} title
 * @property {boolean} [isOneLine] cuts a long title short where room is scarce
 * @property {string} [detail]
 * @property {"turn" | "waiting" | "question" | "refusal" | "ending"} [tone]
 * @property {import("../ui/controls.js").ButtonOptions[]} [actions]
 */

/** @param {{onFocusLost?: () => void}} [options] called when a focused button goes away */
export function createPrompt({ onFocusLost = rescueFocus } = {}) {
  const title = h("strong", { class: "prompt-title" });
  const detail = h("span", { class: "prompt-detail" });
  const buttons = h("div", { class: "prompt-actions" });
  const element = h(
    "div",
    { class: "prompt" },
    h("p", { role: "status" }, title, " ", detail),
    buttons,
  );
  /** @type {NonNullable<Prompt["actions"]>} */
  let actions = [];
  const labels = () => actions.map((action) => action.label).join("\n");

  /** @param {Prompt} prompt */
  function update(prompt) {
    setText(title, prompt.title);
    setText(detail, prompt.detail ?? "");
    element.dataset.tone = prompt.tone ?? "waiting";
    element.classList.toggle("one-line", Boolean(prompt.isOneLine));
    const before = labels();
    actions = prompt.actions ?? [];
    // Buttons that stay are kept, so that a press or the focus is not lost to a redraw.
    if (labels() === before) return;
    const hadFocus = buttons.contains(document.activeElement);
    fill(
      buttons,
      actions.map((action, index) =>
        button({ ...action, onclick: () => actions[index].onclick?.() }),
      ),
    );
    if (hadFocus) onFocusLost();
  }

  return { element, update };
}
