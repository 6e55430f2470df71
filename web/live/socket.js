// The WebSocket of live events. It finds out when it is dead, connects again by itself, and asks
// again for every game that it was watching.

import { host, isPhoneApp } from "../core/host.js";
import { every } from "../core/time.js";

/** @import {ClientMessage, ServerMessage} from "../protocol" */
/**
 * @typedef {object} Watcher
 * @property {string[]} tokens
 * @property {(message: ServerMessage) => void} onMessage
 * @property {() => void} onDrop
 */

const HEARTBEAT_MS = 10_000;
const ANSWER_MS = 5000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

export class LiveSocket {
  /** @type {Map<string, Watcher>} */
  #watchers = new Map();
  /** @type {import("../core/host.js").Socket | null} */
  #socket = null;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #silenceTimer = 0;
  #signal;

  /** @param {AbortSignal} signal closes it for good */
  constructor(signal) {
    this.#signal = signal;
    const check = () => this.#check();
    // With no network in between, the phone app is told when its socket closes.
    if (!isPhoneApp) every(HEARTBEAT_MS, check, signal);
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    signal.addEventListener("abort", () => this.#close());
  }

  /**
   * @param {string} id
   * @param {Watcher} watcher
   */
  watch(id, watcher) {
    this.#watchers.set(id, watcher);
    if (this.#socket) this.#send({ type: "watch", id, tokens: watcher.tokens });
    else this.#connect();
  }

  /** @param {string} id */
  unwatch(id) {
    this.#watchers.delete(id);
    this.#send({ type: "unwatch", id });
  }

  #connect() {
    if (this.#signal.aborted || this.#watchers.size === 0) return;
    clearTimeout(this.#retryTimer);
    const socket = host.openSocket();
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      for (const [id, { tokens }] of this.#watchers) this.#send({ type: "watch", id, tokens });
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#stopExpecting();
    if (message.type === "pong") return;
    // A refused `watch` would leave a game silently stale, so start again.
    if (message.type === "error") return this.#drop();
    this.#retryMs = FIRST_RETRY_MS;
    const id =
      message.type === "snapshot"
        ? message.game.id
        : message.type === "update"
          ? message.update.id
          : message.id;
    this.#watchers.get(id)?.onMessage(message);
  }

  /** @param {ClientMessage} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #check() {
    if (!this.#socket) return this.#connect();
    this.#send({ type: "ping" });
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (!isPhoneApp) this.#silenceTimer ||= setTimeout(() => this.#drop(), ANSWER_MS);
  }

  #stopExpecting() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }

  #drop() {
    this.#close();
    for (const watcher of this.#watchers.values()) watcher.onDrop();
    // Spread out, so that a classroom does not all knock at once after a restart.
    this.#retryTimer = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #close() {
    this.#stopExpecting();
    clearTimeout(this.#retryTimer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    // Closing one that is still connecting is logged as an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }
}
