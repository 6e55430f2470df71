// A row of labelled icon buttons.

import { fill, h } from "../core/dom.js";
import { button } from "../ui/controls.js";

/** @typedef {import("../ui/controls.js").ButtonOptions & {pressed?: boolean}} Tool */

/** @param {Tool[]} [initial] */
export function createToolbar(initial = []) {
  const element = h("div", { class: "toolbar" });
  /** @type {Tool[]} */
  let tools = [];

  /** @param {Tool[]} next */
  function update(next) {
    const isSameSet =
      next.length === tools.length &&
      next.every(({ label }, index) => label === tools[index].label);
    tools = next;
    if (!isSameSet) {
      const hadFocus = [...element.children].indexOf(document.activeElement ?? element);
      const buttons = tools.map((tool, index) =>
        button({
          ...tool,
          kind: "quiet",
          disabled: false,
          onclick: () => tools[index].disabled || tools[index].onclick?.(),
        }),
      );
      fill(element, buttons);
      buttons[Math.min(hadFocus, buttons.length - 1)]?.focus();
    }
    tools.forEach(({ disabled = false, pressed }, index) => {
      element.children[index].ariaPressed = pressed === undefined ? null : String(pressed);
      // Not `disabled`, which would drop the focus of a tool that has just been used up.
      element.children[index].ariaDisabled = disabled ? "true" : null;
    });
  }

  update(initial);
  return { element, update };
}
