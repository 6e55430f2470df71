// The buttons and keys that step through a game.

import { t } from "../i18n.js";
import { button } from "../ui/controls.js";

const WAYS = /** @type {const} */ (["first", "previous", "next", "last"]);

/**
 * @param {Record<(typeof WAYS)[number], () => void>} go
 * @param {AbortSignal} signal ends the keys' hold on the page
 */
export function createSteppers(go, signal) {
  const buttons = WAYS.map((way) =>
    button({
      label: t(`game-to-${way}`),
      icon: way,
      iconOnly: true,
      kind: `quiet to-${way}`,
      onclick: go[way],
    }),
  );
  onPageKeys({ Home: go.first, ArrowLeft: go.previous, ArrowRight: go.next, End: go.last }, signal);

  /** @param {{isAtStart: boolean, isAtEnd: boolean}} place */
  function update({ isAtStart, isAtEnd }) {
    // Not `disabled`, which would drop the focus on reaching an end.
    buttons.forEach((each, index) => (each.ariaDisabled = String(index < 2 ? isAtStart : isAtEnd)));
  }

  return { buttons, update };
}

/**
 * Listens for keys that no control of the page has a use for.
 * @param {Record<string, () => void>} keys
 * @param {AbortSignal} signal
 */
export function onPageKeys(keys, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isTaken =
      event.target instanceof Element &&
      event.target.closest("input, select, textarea, dialog, .board");
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isTaken || isModified || event.defaultPrevented || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  };
  document.addEventListener("keydown", onKey, { signal });
}
