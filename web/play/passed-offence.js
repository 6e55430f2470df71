// "Dejar pasar" sends nothing until the next move, so the tab remembers it across a reload.

/** @import {GameView} from "../protocol" */

const KEY = "passed-offence";

/** @param {GameView} view */
const momentOf = ({ id, actions }) => String([id, actions]);

/**
 * @param {GameView} view
 * @param {boolean} isPassed
 */
export function notePassed(view, isPassed) {
  try {
    sessionStorage.setItem(KEY, isPassed ? momentOf(view) : "");
  } catch {
    // Without storage, a reload asks again.
  }
}

/** @param {GameView} view */
export function wasPassed(view) {
  try {
    return sessionStorage.getItem(KEY) === momentOf(view);
  } catch {
    return false;
  }
}
