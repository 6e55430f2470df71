// What runs the application behind this page: a server, or in the phone app a worker.

/**
 * @typedef {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket
 */
/**
 * @typedef {object} Host
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch
 * @property {() => Socket} openSocket for live events
 * @property {() => Promise<boolean>} isStorageAtRisk whether the browser may drop what is kept
 */

/** If so, there is no other device: offer nothing that needs one. */
export const isPhoneApp = document.documentElement.dataset.host === "phone";

/** @type {Host} */
export let host = {
  fetch: (path, init) => fetch(path, init),
  openSocket: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/live`),
  isStorageAtRisk: async () => false,
};

/** @param {Host} other */
export function useHost(other) {
  host = other;
}

export function isStorageAtRisk() {
  return host.isStorageAtRisk();
}
