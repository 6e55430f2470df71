// The worker that has the router and the database, and answers every tab.

import { Application, initSync } from "../wasm/damas.js";
import { hearThought, surroundings } from "./surroundings.js";

/** @import {Broadcast, FromApplication, FromTab, Obstacle, ToApplication, ToTab} from "../protocol" */
/** @typedef {{leave: () => void, send?: (text: string) => void}} Exchange */

/** The last worker's files are released a moment after it has ended. */
const RETRY_MS = 50;
/** A hidden tab's calls come in series, and should not each cost a new worker. */
const LINGER_MS = 300;

/** @type {Application} */
let application;
/** @type {BroadcastChannel | undefined} */
let channel;
/** @type {Map<string, Exchange>} */
const exchanges = new Map();
let calls = 0;
let isWanted = true;
let lingering = 0;

/** @type {(message: FromApplication) => void} */
const tellPage = (message) => postMessage(message);

onmessage = (/** @type {MessageEvent<ToApplication>} */ { data }) => {
  if (data.type === "start") start(data).catch(reportError);
  else if (data.type === "thought") hearThought(data.id, data.result);
  else {
    isWanted = data.isWanted;
    considerResting();
  }
};

/** @param {Extract<ToApplication, {type: "start"}>} order */
async function start({ module, folder, run, channel: name }) {
  initSync({ module });
  while (!application) {
    try {
      application = await Application.open(folder, surroundings);
    } catch (error) {
      if (typeof error !== "string") throw error;
      const obstacle = /** @type {Obstacle} */ (error);
      if (obstacle !== "in-use") return tellPage({ type: "obstacle", obstacle });
      await surroundings.sleep(RETRY_MS);
    }
  }
  const greet = () => channel?.postMessage({ type: "ready", run });
  channel = new BroadcastChannel(name);
  channel.onmessage = (/** @type {MessageEvent<Broadcast>} */ { data }) => {
    if (data.type === "hello") greet();
    else if (data.type === "request" && data.run === run) obey(data.id, data.message);
  };
  greet();
  tellPage({ type: "started" });
}

/**
 * @param {string} id
 * @param {FromTab} request
 */
function obey(id, request) {
  /** @type {(message: ToTab) => void} */
  const reply = (message) => channel?.postMessage({ type: "reply", id, message });
  if (request.type === "call") void call(id, request, reply);
  else if (request.type === "connect") connect(id, reply);
  else if (request.type === "send") exchanges.get(id)?.send?.(request.text);
  else {
    exchanges.get(id)?.leave();
    exchanges.delete(id);
  }
}

/**
 * @param {string} id
 * @param {Extract<FromTab, {type: "call"}>} request
 * @param {(message: ToTab) => void} reply
 */
async function call(id, { method, path, headers, body }, reply) {
  reply({ type: "accepted" });
  calls++;
  considerResting();
  const listener = {
    left: new Promise((leave) => exchanges.set(id, { leave: () => leave(null) })),
    /** @type {(status: number, headers: string[]) => void} */
    head: (status, headers) => reply({ type: "head", status, headers }),
    // A copy, or the whole of the module's memory would be sent.
    chunk: (/** @type {Uint8Array} */ bytes) => reply({ type: "chunk", bytes: bytes.slice() }),
  };
  try {
    const bytes = new Uint8Array(await body.arrayBuffer());
    await application.call(method, path, headers, bytes, listener);
    reply({ type: "end" });
  } catch {
    reply({ type: "broken" });
  }
  exchanges.delete(id);
  calls--;
  considerResting();
}

/**
 * @param {string} id
 * @param {(message: ToTab) => void} reply
 */
function connect(id, reply) {
  const connection = application.connect({
    message: (/** @type {string} */ text) => reply({ type: "message", text }),
    closed: () => reply({ type: "end" }),
  });
  exchanges.set(id, { leave: () => connection.free(), send: (text) => connection.send(text) });
}

function considerResting() {
  clearTimeout(lingering);
  if (!isWanted && calls === 0 && channel) lingering = setTimeout(stop, LINGER_MS);
}

/** What has not been accepted by now is sent again to the next worker. */
async function stop() {
  channel?.close();
  channel = undefined;
  await application.stop();
  tellPage({ type: "stopped" });
}
