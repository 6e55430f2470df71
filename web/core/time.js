/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Calls `tick` regularly until `signal` aborts.
 * @param {number} ms
 * @param {() => void} tick
 * @param {AbortSignal} signal
 */
export function every(ms, tick, signal) {
  if (signal.aborted) return;
  const timer = setInterval(tick, ms);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * A controller that also aborts with `parent`. `AbortSignal.any` is too new for some browsers.
 * @param {AbortSignal} [parent]
 */
export function childController(parent) {
  const child = new AbortController();
  if (parent?.aborted) child.abort();
  parent?.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/** The player's own day, counted from 1970. */
export function localDay() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / (24 * 60 * 60 * 1000);
}
