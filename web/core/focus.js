// Keeps the keyboard's place when the element that had the focus goes away.

function isFocusLost() {
  return !document.activeElement || document.activeElement === document.body;
}

/** Puts a lost focus on what the screen is asking, or else at the screen's start. */
export function rescueFocus() {
  if (!isFocusLost()) return;
  const heir = document.querySelector(".prompt-actions .button") ?? document.querySelector("main");
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Notes where the focus is, before the page is drawn again.
 * @returns {() => void} gives it to whatever then stands in that place, if it was lost
 */
export function bookmarkFocus() {
  if (isFocusLost()) return () => {};
  /** @type {number[]} */
  const way = [];
  for (let node = document.activeElement; node?.parentElement; node = node.parentElement) {
    way.unshift([...node.parentElement.children].indexOf(node));
  }
  return () => {
    /** @type {Element | undefined} */
    let twin = document.documentElement;
    for (const index of way) twin = twin?.children[index];
    if (isFocusLost() && twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    rescueFocus();
  };
}
