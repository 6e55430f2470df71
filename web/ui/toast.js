// Short notices that go away by themselves.

import { ApiError, describeError, isAbort } from "../core/api.js";
import { h } from "../core/dom.js";

const SHOWN_MS = 5000;

const region = h("div", { class: "toasts", role: "status" });
document.body.append(region);

/**
 * @param {string} text
 * @param {{kind?: "info" | "error"}} [options]
 */
export function toast(text, { kind = "info" } = {}) {
  // A modal dialog covers the rest of the page, and hides it from screen readers.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentNode !== host) host.append(region);
  const notice = h("p", { class: ["toast", kind] }, text);
  region.replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}

/**
 * Tells the player that something they asked for failed.
 * @param {unknown} error
 */
export function reportFailure(error) {
  if (isAbort(error)) return;
  if (!(error instanceof ApiError)) console.error(error);
  toast(describeError(error), { kind: "error" });
}
