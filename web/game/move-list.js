// The steps of a game, to read and to step through.

import { fill, h } from "../core/dom.js";
import { t } from "../i18n.js";
import { otherSide } from "./sides.js";
import { createSteppers } from "./steppers.js";
import { stepLabel } from "./words.js";

/** @import {Step} from "../protocol" */
/** @import {Child} from "../core/dom.js" */

/**
 * Positions are counted in steps played: 0 is the start.
 * @param {object} options
 * @param {(position: number) => void} options.onSelect
 * @param {AbortSignal} options.signal ends the arrow keys' hold on the page
 * @param {(step: Step, index: number) => Child} [options.annotate] follows a step's notation
 */
export function createMoveList({ onSelect, signal, annotate }) {
  /** @type {readonly Step[]} */
  let steps = [];
  let shown = 0;
  /** @type {HTMLElement[]} */
  let stepButtons = [];
  const list = h("ol", { class: "move-rows", "data-empty": t("game-no-moves") });
  /** @param {number} position */
  const select = (position) => {
    if (position !== shown && position >= 0 && position <= steps.length) onSelect(position);
  };
  const steppers = createSteppers(
    {
      first: () => select(0),
      previous: () => select(shown - 1),
      next: () => select(shown + 1),
      last: () => select(steps.length),
    },
    signal,
  );
  const element = h(
    "section",
    { class: "move-list", "aria-label": t("game-moves") },
    list,
    steppers.buttons,
  );
  new ResizeObserver(centreShown).observe(list);

  /** @param {number} index */
  function stepButton(index) {
    const isUndone = steps[index + 1]?.kind === "demand";
    return h(
      "button",
      { type: "button", class: [isUndone && "undone"], onclick: () => select(index + 1) },
      stepLabel(steps[index]),
      annotate?.(steps[index], index),
    );
  }

  /** Draws the steps again, for when their annotations change. */
  function redraw() {
    stepButtons = steps.map((_, index) => stepButton(index));
    const rows = pairs(turns(steps)).map((row, index) =>
      h(
        "li",
        {},
        h("span", { class: "move-number" }, index + 1),
        row.map((turn) =>
          h(
            "span",
            { class: "move-turn" },
            turn.map((step) => stepButtons[step]),
          ),
        ),
      ),
    );
    fill(list, rows);
    markShown();
  }

  function markShown() {
    const hadFocus = list.contains(document.activeElement);
    stepButtons.forEach((each, index) => {
      each.ariaCurrent = index === shown - 1 ? "step" : null;
      // One tab stop for the whole list; the arrow keys do the rest.
      each.tabIndex = index === Math.max(shown - 1, 0) ? 0 : -1;
    });
    steppers.update({ isAtStart: shown === 0, isAtEnd: shown === steps.length });
    if (hadFocus) current()?.focus({ preventScroll: true });
    requestAnimationFrame(centreShown);
  }

  function current() {
    return stepButtons.at(Math.max(shown - 1, 0));
  }

  function centreShown() {
    const item = current();
    if (item) centre(list, item);
  }

  /**
   * @param {readonly Step[]} history
   * @param {number} position
   */
  function update(history, position) {
    const hasNewSteps = history !== steps;
    if (!hasNewSteps && position === shown) return;
    [steps, shown] = [history, position];
    if (hasNewSteps) redraw();
    else markShown();
  }

  return { element, update, redraw };
}

/**
 * The steps' indices, grouped by turn. A demand belongs to the turn that it makes somebody repeat.
 * @param {readonly Step[]} steps
 */
function turns(steps) {
  const owners = steps.map(({ kind, by }) => (kind === "demand" ? otherSide(by) : by));
  /** @type {number[][]} */
  const grouped = [];
  owners.forEach((owner, index) => {
    if (owner === owners[index - 1]) grouped[grouped.length - 1].push(index);
    else grouped.push([index]);
  });
  return grouped;
}

/**
 * @template Item
 * @param {Item[]} items
 */
function pairs(items) {
  const length = Math.ceil(items.length / 2);
  return Array.from({ length }, (_, index) => items.slice(2 * index, 2 * index + 2));
}

/**
 * Unlike `scrollIntoView`, this leaves the page where it is.
 * @param {HTMLElement} list
 * @param {HTMLElement} item
 */
function centre(list, item) {
  list.scrollTo(
    item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
    item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
  );
}
