// Redraws only what has changed, so that news from another device takes away no tap and no focus.

const CONTROLS = "a, button, input, select, [tabindex]";

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Gives `parent` one child for each item.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items JSON that holds all that a child shows
 * @param {(item: Item, index: number) => HTMLElement} build
 */
export function redraw(parent, items, build) {
  for (const [index, item] of items.entries()) {
    const [old, source] = [parent.children[index], JSON.stringify(item)];
    if (old && drawnFrom.get(old) === source) continue;
    const child = build(item, index);
    drawnFrom.set(child, source);
    if (old) replaceKeepingFocus(old, child);
    else parent.append(child);
  }
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}

/**
 * @param {Element} old
 * @param {HTMLElement} child
 */
function replaceKeepingFocus(old, child) {
  const focused = [...old.querySelectorAll(CONTROLS)].findIndex((it) => it.matches(":focus"));
  old.replaceWith(child);
  const controls = [...child.querySelectorAll(CONTROLS)];
  const heir = focused >= 0 && (controls[focused] ?? controls[0]);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
