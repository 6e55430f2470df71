// A tab's calls and sockets, carried to the application's worker, in whichever tab that runs.

import { randomId } from "../core/random-id.js";
import { CHANNEL_NAME } from "./names.js";

/** @import {Socket} from "../core/host.js" */
/** @import {Broadcast, FromTab, Opening, ToTab} from "./protocol" */
/**
 * @typedef {object} Exchange
 * @property {FromTab[]} sent all that a new worker must be told to take it over
 * @property {boolean} isRepeatable whether that can still be done with no harm
 * @property {boolean} isAccepted
 * @property {(message: ToTab) => void} receive
 */

const BODILESS_STATUSES = [204, 205, 304];

export class Link {
  /** Called when a call begins, is accepted or ends. */
  onChange = () => {};
  /** @type {Map<string, Exchange>} */
  #exchanges = new Map();
  #run = "";
  #channel = this.#open(CHANNEL_NAME);

  /** Whether a call is waiting for a worker to take it. */
  get isWaiting() {
    const calls = [...this.#exchanges.values()].filter(({ sent }) => sent[0].type === "call");
    return calls.some(({ isAccepted }) => !isAccepted);
  }

  /** Leaves the other tabs, and gives the name of a channel that is this tab's alone. */
  goPrivate() {
    this.#channel.close();
    this.#channel = this.#open(randomId());
    return this.#channel.name;
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   * @returns {Promise<Response>}
   */
  async fetch(path, { method = "GET", headers, body, signal }) {
    signal?.throwIfAborted();
    /** @type {Opening} */
    const opening = {
      type: "call",
      method,
      // As a browser would write it.
      path: new URL(path, location.origin).href.slice(location.origin.length),
      headers: [...new Headers(headers)].flat(),
      body: new Blob([/** @type {BlobPart} */ (body ?? "")]),
    };
    return new Promise((resolve, reject) => {
      /** @type {ReadableStreamDefaultController<Uint8Array>} */
      let chunks;
      const stream = new ReadableStream({
        start: (controller) => void (chunks = controller),
        cancel: () => finish(),
      });
      const finish = () => {
        signal?.removeEventListener("abort", abort);
        this.#end(id);
      };
      /** @param {unknown} error */
      const fail = (error) => {
        finish();
        chunks.error(error);
        reject(error);
      };
      const abort = () => fail(signal?.reason);
      signal?.addEventListener("abort", abort);
      const id = this.#begin(opening, (message) => {
        if (message.type === "head") resolve(responseOf(message, stream));
        else if (message.type === "chunk") chunks.enqueue(message.bytes);
        else if (message.type === "broken") fail(new TypeError("The application stopped"));
        else if (message.type === "end") {
          finish();
          chunks.close();
        }
      });
    });
  }

  /** It outlives a change of worker, which answers what was asked with new snapshots. */
  openSocket() {
    /** @type {any} */
    const socket = {
      readyState: WebSocket.OPEN,
      send: (/** @type {string} */ text) => this.#say(id, { type: "send", text }),
      close: () => {
        socket.readyState = WebSocket.CLOSED;
        this.#end(id);
      },
    };
    const id = this.#begin({ type: "connect" }, (message) => {
      if (message.type === "message") socket.onmessage?.({ data: message.text });
      else if (message.type === "end") {
        socket.close();
        socket.onclose?.();
      }
    });
    queueMicrotask(() => socket.onopen?.());
    return /** @type {Socket} */ (socket);
  }

  /** @param {string} name */
  #open(name) {
    const channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => this.#hear(data);
    channel.postMessage({ type: "hello" });
    return channel;
  }

  /**
   * @param {Opening} opening
   * @param {Exchange["receive"]} receive
   */
  #begin(opening, receive) {
    const id = randomId();
    this.#exchanges.set(id, { sent: [], isRepeatable: true, isAccepted: false, receive });
    this.#say(id, opening);
    this.onChange();
    return id;
  }

  /** @param {string} id */
  #end(id) {
    this.#say(id, { type: "leave" });
    this.#exchanges.delete(id);
    this.onChange();
  }

  /**
   * @param {string} id
   * @param {FromTab} message
   */
  #say(id, message) {
    if (this.#exchanges.get(id)?.sent.push(message)) this.#post(id, message);
  }

  /**
   * @param {string} id
   * @param {FromTab} message
   */
  #post(id, message) {
    if (this.#run) this.#channel.postMessage({ type: "request", run: this.#run, id, message });
  }

  /** @param {Broadcast} broadcast */
  #hear(broadcast) {
    if (broadcast.type === "ready" && broadcast.run !== this.#run) this.#moveTo(broadcast.run);
    if (broadcast.type !== "reply") return;
    const { id, message } = broadcast;
    const exchange = this.#exchanges.get(id);
    if (!exchange) return;
    const [opening] = exchange.sent;
    // Once accepted a write may have happened, and once answered anything has.
    if (opening.type === "call" && (opening.method !== "GET" || message.type !== "accepted")) {
      exchange.isRepeatable = false;
    }
    if (message.type !== "accepted") return exchange.receive(message);
    exchange.isAccepted = true;
    this.onChange();
  }

  /** @param {string} run */
  #moveTo(run) {
    this.#run = run;
    for (const [id, { sent, isRepeatable, receive }] of [...this.#exchanges]) {
      if (isRepeatable) for (const message of sent) this.#post(id, message);
      else receive({ type: "broken" });
    }
  }
}

/**
 * @param {{status: number, headers: string[]}} head
 * @param {ReadableStream} body
 */
function responseOf({ status, headers }, body) {
  const response = new Response(BODILESS_STATUSES.includes(status) ? null : body, { status });
  for (let name = 0; name < headers.length; name += 2) {
    response.headers.append(headers[name], headers[name + 1]);
  }
  return response;
}
