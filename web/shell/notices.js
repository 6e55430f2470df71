// The one quiet place for notices that can wait. It is on the first screen, so never over a game.

import { fill, h } from "../core/dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/**
 * @typedef {object} Notice Its words are functions, since the language may change while it waits.
 * @property {string} id a second notice with the same id replaces the first
 * @property {() => string} text one short sentence
 * @property {import("../ui/icons.js").IconName} [icon]
 * @property {{label: () => string, run: () => unknown}} [action] once it has run, the notice goes
 * @property {() => unknown} [onDismiss] where to remember that the player closed it
 * @property {number} [priority] one shows at a time: the highest, and of those the oldest
 */

/** @type {Map<string, Notice>} */
const waiting = new Map();
const place = h("div", { class: "notices", role: "status" });

/**
 * May be called at any time and from any screen.
 * @param {Notice} notice
 */
export function postNotice(notice) {
  waiting.set(notice.id, notice);
  if (place.isConnected) draw();
}

/** @param {string} id */
export function withdrawNotice(id) {
  if (waiting.delete(id) && place.isConnected) draw();
}

/** The place itself, for the first screen to put in its page. */
export function noticePlace() {
  draw();
  return place;
}

function draw() {
  const hadFocus = place.contains(document.activeElement);
  const [first] = [...waiting.values()].sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  fill(place, first && strip(first));
  if (hadFocus) (place.querySelector("button") ?? place.closest("main"))?.focus();
}

/** @param {Notice} notice */
function strip({ id, text, icon: name, action, onDismiss }) {
  /** @param {(() => unknown) | undefined} work */
  const thenWithdraw = (work) => async () => {
    await work?.();
    withdrawNotice(id);
  };
  return h(
    "div",
    { class: "notice", "data-notice": id },
    name && icon(name),
    h("p", {}, text()),
    action && button({ label: action.label(), kind: "quiet", onclick: thenWithdraw(action.run) }),
    button({
      label: t("app-close"),
      icon: "close",
      kind: "quiet",
      iconOnly: true,
      onclick: thenWithdraw(onDismiss),
    }),
  );
}
