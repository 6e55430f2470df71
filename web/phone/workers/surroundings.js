// What the application asks of its worker: timers, and searches, which the page has done.

/** @import {Thought} from "../protocol" */

/** @type {Map<number, (result: Thought) => void>} */
const searches = new Map();
let lastSearch = 0;

/** @type {((value: null) => void)[]} */
const yielded = [];
// A message to oneself takes its turn at once, where a timer would wait four milliseconds.
const turns = new MessageChannel();
turns.port2.onmessage = () => yielded.shift()?.(null);

export const surroundings = {
  /** @param {number} milliseconds */
  sleep: (milliseconds) =>
    new Promise((resolve) => {
      if (milliseconds > 0) return void setTimeout(resolve, milliseconds);
      yielded.push(resolve);
      turns.port1.postMessage(null);
    }),

  /**
   * @param {string} work
   * @param {(line: string) => void} report
   */
  think(work, report) {
    const id = ++lastSearch;
    const output = new Promise((resolve, reject) =>
      searches.set(id, (result) => {
        if (result.type === "report") return report(result.line);
        searches.delete(id);
        if (result.type === "output") resolve(result.output);
        else reject(result.cause);
      }),
    );
    postMessage({ type: "think", id, work });
    return { output, cancel: () => searches.delete(id) && postMessage({ type: "cancel", id }) };
  },
};

/**
 * @param {number} id
 * @param {Thought} result
 */
export function hearThought(id, result) {
  searches.get(id)?.(result);
}
