import { childController } from "../core/time.js";

/**
 * For work of which only the latest matters. Each call aborts the signal that the last one gave.
 * @param {AbortSignal} screen aborts them all
 */
export function latestOnly(screen) {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = childController(screen);
    return controller.signal;
  };
}
