// Modal dialogs. Escape, the close button, a press outside or leaving the screen closes them.

import { h, uniqueId } from "../core/dom.js";
import { rescueFocus } from "../core/focus.js";
import { screenSignal } from "../core/router.js";
import { t } from "../i18n.js";
import { button } from "./controls.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {import("../core/dom.js").Child} [body]
 * @property {import("./controls.js").ButtonOptions[]} [actions] each closes the dialog once its
 *   `onclick` is done, unless that fails or gives `false`
 * @property {string} [kind] further classes: "wide", "drawer"
 */

/** @param {DialogOptions} options */
export function openDialog({ title, body, actions = [], kind }) {
  const titleId = uniqueId();
  /** @type {() => void} */
  const close = () => element.close();
  const buttons = actions.map((action) =>
    button({
      ...action,
      onclick: async () => {
        if ((await action.onclick?.()) !== false) close();
      },
    }),
  );
  const element = h(
    "dialog",
    { class: ["dialog", kind], "aria-labelledby": titleId },
    h(
      "header",
      {},
      h("h2", { id: titleId, tabindex: -1, autofocus: true }, title),
      button({
        label: t("app-close"),
        icon: "close",
        kind: "quiet",
        iconOnly: true,
        onclick: close,
      }),
    ),
    h("div", { class: "dialog-body stack" }, body),
    buttons.length > 0 && h("footer", { class: "dialog-actions" }, buttons),
  );
  closeOnPressOutside(element);
  const signal = screenSignal();
  signal.addEventListener("abort", close);
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      signal.removeEventListener("abort", close);
      element.remove();
      // Whatever had the focus before may be gone. A new screen sees to its own.
      if (!signal.aborted) rescueFocus();
      resolve();
    });
  });
  document.body.append(element);
  element.showModal();
  return { element, close, closed };
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, confirm: string, danger?: boolean}} question
 */
export async function confirmDialog({ title, text, confirm, danger = false }) {
  let confirmed = false;
  await openDialog({
    title,
    body: h("p", {}, text),
    actions: [
      { label: t("app-cancel") },
      { label: confirm, kind: danger ? "danger" : "primary", onclick: () => (confirmed = true) },
    ],
  }).closed;
  return confirmed;
}

/** @param {HTMLDialogElement} element */
function closeOnPressOutside(element) {
  // A drag that starts on a slider or in text may well end outside.
  let beganOutside = false;
  element.addEventListener("pointerdown", (event) => (beganOutside = event.target === element));
  element.addEventListener("click", (event) => {
    if (beganOutside && event.target === element) element.close();
  });
}
