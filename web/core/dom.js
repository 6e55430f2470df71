// Builds elements. Strings always become text nodes, so nobody's text is ever read as markup.

import { addressOf } from "./address.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, unknown>} Attributes */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * An HTML element. `onclick` and the like add listeners; `class` may be a list whose false entries
 * are dropped; `style` is an object of properties, because the content security policy forbids the
 * attribute; `true` sets an attribute, and `false`, `null` and `undefined` leave it out (`aria-*`
 * spell their booleans). An `href` may be one of the app's paths.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, with attributes as in {@link h}.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * Sets text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {Map<string, Promise<void>>} */
const styleSheets = new Map();

/**
 * Links a style sheet once, and resolves when it applies.
 * @param {URL} url
 * @returns {Promise<void>}
 */
export function loadStyles(url) {
  const loading =
    styleSheets.get(url.href) ??
    new Promise((resolve, reject) => {
      const onload = () => resolve();
      const onerror = () => {
        styleSheets.delete(url.href);
        reject(new Error(`Could not load ${url.pathname}`));
      };
      document.head.append(h("link", { rel: "stylesheet", href: url.href, onload, onerror }));
    });
  styleSheets.set(url.href, loading);
  return loading;
}

let lastId = 0;

/** An id to tie a label to its control. */
export function uniqueId() {
  return `element-${++lastId}`;
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  if (value === null || value === undefined) return;
  if (typeof value === "function") {
    element.addEventListener(name.slice("on".length), (event) => value(event));
  } else if (name === "style") {
    for (const [property, setting] of Object.entries(value)) {
      element.style.setProperty(property, String(setting));
    }
  } else if (name === "href" && typeof value === "string" && /^\/(?!api\/)/.test(value)) {
    element.setAttribute(name, addressOf(value));
  } else if (Array.isArray(value)) {
    element.setAttribute(name, value.filter(Boolean).join(" "));
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat(2).flatMap((child) => {
    if (child === null || child === undefined || child === false) return [];
    return [child instanceof Node ? child : String(child)];
  });
}
