import { h } from "../core/dom.js";

/**
 * A form for a dialog, whose Enter key presses the dialog's main button.
 * @param {...import("../core/dom.js").Child} fields
 */
export function dialogForm(...fields) {
  const form = h("form", { class: "stack" }, ...fields, h("button", { hidden: true }));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const main = form.closest("dialog")?.querySelector("footer .primary");
    if (main instanceof HTMLElement) main.click();
  });
  return form;
}
