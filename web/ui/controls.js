// Buttons and form controls.

import { h, uniqueId } from "../core/dom.js";
import { icon } from "./icons.js";
import { reportFailure } from "./toast.js";

/** @typedef {import("./icons.js").IconName} IconName */
/**
 * @typedef {object} ButtonOptions
 * @property {string} label
 * @property {IconName} [icon]
 * @property {string} [kind] further classes: "primary", "quiet", "danger", "large"
 * @property {boolean} [iconOnly] keeps the label for screen readers and as a tooltip
 * @property {boolean} [disabled]
 * @property {() => unknown} [onclick]
 */

/**
 * While an asynchronous `onclick` runs, more presses are ignored; if it fails, the player is told.
 * @param {ButtonOptions} options
 */
export function button(options) {
  const { disabled, onclick } = options;
  const element = h(
    "button",
    { type: "button", disabled, ...faceAttributes(options) },
    face(options),
  );
  element.addEventListener("click", async () => {
    if (element.hasAttribute("aria-busy")) return;
    try {
      const work = onclick?.();
      if (!(work instanceof Promise)) return;
      element.setAttribute("aria-busy", "true");
      await work;
    } catch (error) {
      reportFailure(error);
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}

/**
 * A link that looks like a button.
 * @param {ButtonOptions & {href: string, download?: string}} options
 */
export function linkButton(options) {
  const { href, download } = options;
  return h("a", { href, download, ...faceAttributes(options) }, face(options));
}

/** @param {ButtonOptions} options */
function faceAttributes({ label, kind, iconOnly }) {
  const name = iconOnly ? label : undefined;
  return { class: ["button", kind, iconOnly && "icon-only"], "aria-label": name, title: name };
}

/** @param {ButtonOptions} options */
function face({ label, icon: name, iconOnly }) {
  return [name && icon(name), !iconOnly && h("span", {}, label)];
}

/**
 * Radio buttons drawn side by side.
 * @template {string | number | boolean} Value
 * @param {object} group
 * @param {string} group.legend
 * @param {{value: Value, label: string, picture?: Node}[]} group.options
 * @param {Value} group.value
 * @param {(value: Value) => unknown} group.onchange
 */
export function choiceGroup({ legend, options, value, onchange }) {
  const name = uniqueId();
  const choices = options.map((option) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name,
        checked: option.value === value,
        onchange: () => onchange(option.value),
      }),
      option.picture,
      option.label,
    ),
  );
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, legend),
    h("div", { class: "segmented" }, choices),
  );
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 */
export function checkbox(label, checked, onchange) {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onchange(input.checked));
  return h("label", { class: "check" }, input, label);
}
