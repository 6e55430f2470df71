// Runs the application's worker while this tab holds the lock on the database.
//
// Every tab in view queues for the lock, and its holder serves them all. A tab that goes out of
// view finishes what is under way and lets go, because a phone may freeze it at any moment. So with
// no tab in view nothing runs, and the clocks stand still.

import { randomId } from "../core/random-id.js";
import { CHANNEL_NAME, STORE_NAME } from "./names.js";
import { hideObstacle, isFatal, showObstacle } from "./obstacles.js";
import { Thinkers } from "./thinkers.js";

/** @import {Link} from "./link.js" */
/** @import {Trouble} from "./obstacles.js" */
/** @import {FromApplication, ToApplication} from "./protocol" */

/** How long a call waits for another tab before the player is told. */
const PATIENCE_MS = 6000;
const RESTART_MS = 1000;

export class Hosting {
  /** Whether the games are in memory alone. */
  isUnsaved = false;
  #module;
  #link;
  /** Whether this tab holds the lock, or is queuing for it, or has given up on storage. */
  #isEngaged = false;
  #leaveQueue = new AbortController();
  /** @type {Worker | null} */
  #worker = null;
  #hasStarted = false;
  #patience = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {Link} link
   */
  constructor(module, link) {
    this.#module = module;
    this.#link = link;
    link.onChange = () => this.#reconsider();
    document.addEventListener("visibilitychange", link.onChange);
    this.#reconsider();
  }

  #reconsider() {
    this.#mindTheWait();
    if (this.isUnsaved) return;
    const isWanted = !document.hidden || this.#link.isWaiting;
    this.#tell({ type: "rest", isWanted });
    if (!isWanted) this.#leaveQueue.abort();
    else if (!this.#isEngaged) void this.#takeTurn();
  }

  #mindTheWait() {
    if (this.#link.isWaiting && !this.#hasStarted && !this.isUnsaved) {
      this.#patience ||= setTimeout(() => showObstacle("in-use"), PATIENCE_MS);
    } else if (this.#patience) {
      clearTimeout(this.#patience);
      this.#patience = 0;
      hideObstacle("in-use");
    }
  }

  async #takeTurn() {
    this.#isEngaged = true;
    const { signal } = (this.#leaveQueue = new AbortController());
    /** @type {Trouble | null} */
    let obstacle;
    try {
      const host = () => this.#run(CHANNEL_NAME, STORE_NAME);
      obstacle = await navigator.locks.request(STORE_NAME, { signal }, host);
    } catch {
      // Locks are missing or refused wherever storage is.
      obstacle = signal.aborted ? null : "unavailable";
    }
    if (!obstacle) {
      this.#isEngaged = false;
      return this.#reconsider();
    }
    this.isUnsaved = true;
    this.#mindTheWait();
    showObstacle(obstacle);
    if (isFatal(obstacle)) return;
    do obstacle = await this.#run(this.#link.goPrivate());
    while (!obstacle);
    showObstacle(isFatal(obstacle) ? obstacle : "fault");
  }

  /**
   * One life of the worker. Gives what kept it from starting, if anything did.
   * @param {string} channel
   * @param {string} [folder] without which nothing is stored
   * @returns {Promise<Trouble | null>}
   */
  async #run(channel, folder) {
    const worker = new Worker(new URL("./workers/application.js", import.meta.url), {
      type: "module",
    });
    this.#worker = worker;
    const thinkers = new Thinkers(this.#module, (id, result) =>
      this.#tell({ type: "thought", id, result }),
    );
    this.#tell({ type: "start", module: this.#module, channel, run: randomId(), folder });
    /** @type {Trouble | null} */
    const obstacle = await new Promise((resolve) => {
      worker.onerror = ({ message }) => {
        // A script that could not be fetched leaves no message.
        const trouble = message ? "fault" : "download";
        setTimeout(resolve, RESTART_MS, this.#hasStarted ? null : trouble);
      };
      worker.onmessage = (/** @type {MessageEvent<FromApplication>} */ { data }) => {
        if (data.type === "think") thinkers.think(data.id, data.work);
        else if (data.type === "cancel") thinkers.cancel(data.id);
        else if (data.type === "started") {
          this.#hasStarted = true;
          this.#reconsider();
        } else resolve(data.type === "obstacle" ? data.obstacle : null);
      };
    });
    worker.terminate();
    thinkers.end();
    this.#worker = null;
    this.#hasStarted = false;
    return obstacle;
  }

  /** @param {ToApplication} message */
  #tell(message) {
    this.#worker?.postMessage(message);
  }
}
