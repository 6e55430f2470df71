// The workers that search. With no shared memory, a search is stopped by ending its worker.

/** @import {FromThinker, Thought, ToThinker} from "./protocol" */

const MOST_AT_ONCE = 2;
/** An engine and its tables hold tens of megabytes. */
const IDLE_MS = 120_000;

export class Thinkers {
  #module;
  #deliver;
  /** @type {Map<number, string>} */
  #queue = new Map();
  /** Work that is waiting for the solver. @type {Map<number, string>} */
  #postponed = new Map();
  /** @type {Map<number, Worker>} */
  #busy = new Map();
  /** @type {Worker | null} */
  #idle = null;
  #idleTimer = 0;
  /** @type {Worker | null} */
  #solver = null;
  /** Tables that have been solved, and are not solved again even if they could not be kept. */
  #solved = new Set();

  /**
   * @param {WebAssembly.Module} module
   * @param {(id: number, result: Thought) => void} deliver
   */
  constructor(module, deliver) {
    this.#module = module;
    this.#deliver = deliver;
  }

  /**
   * @param {number} id
   * @param {string} work
   */
  think(id, work) {
    this.#queue.set(id, work);
    this.#advance();
  }

  /** @param {number} id */
  cancel(id) {
    this.#queue.delete(id);
    this.#postponed.delete(id);
    this.#busy.get(id)?.terminate();
    this.#busy.delete(id);
    this.#advance();
  }

  end() {
    this.#queue.clear();
    this.#postponed.clear();
    for (const worker of [...this.#busy.values(), this.#solver]) worker?.terminate();
    this.#takeIdle()?.terminate();
  }

  #advance() {
    for (const [id, work] of this.#queue) {
      if (this.#busy.size >= MOST_AT_ONCE) return;
      this.#queue.delete(id);
      const worker = this.#takeIdle() ?? newWorker();
      this.#busy.set(id, worker);
      const solverAtStart = this.#solver;
      assign(worker, { module: this.#module, work, onlyTables: false }, (message) => {
        if (this.#busy.get(id) !== worker) return;
        if (message.type === "unsolved") return this.#solve(message.tables, work);
        if (message.type === "solving") {
          // With no solver to wait for, its tables could not be kept, and the work goes on.
          if (this.#solver || solverAtStart) this.#postpone(id, work);
          return;
        }
        this.#deliver(id, message);
        if (message.type === "output") this.#rest(id, worker);
        else if (message.type === "failure") this.cancel(id);
      });
    }
  }

  /**
   * Two workers solving at once would take twice the memory.
   * @param {number} id
   * @param {string} work
   */
  #postpone(id, work) {
    this.cancel(id);
    if (this.#solver) this.#postponed.set(id, work);
    else this.think(id, work);
  }

  /**
   * @param {number} id
   * @param {Worker} worker
   */
  #rest(id, worker) {
    this.#busy.delete(id);
    this.#takeIdle()?.terminate();
    this.#idle = worker;
    this.#idleTimer = setTimeout(() => this.#takeIdle()?.terminate(), IDLE_MS);
    this.#advance();
  }

  #takeIdle() {
    clearTimeout(this.#idleTimer);
    const worker = this.#idle;
    this.#idle = null;
    return worker;
  }

  /**
   * Solving takes several times the memory of its result, which only ending a worker gives back.
   * @param {string} tables
   * @param {string} work
   */
  #solve(tables, work) {
    if (this.#solver || this.#solved.has(tables)) return;
    this.#solved.add(tables);
    const solver = (this.#solver = newWorker());
    assign(solver, { module: this.#module, work, onlyTables: true }, () => {
      solver.terminate();
      this.#solver = null;
      for (const [id, waiting] of this.#postponed) this.think(id, waiting);
      this.#postponed.clear();
    });
  }
}

function newWorker() {
  return new Worker(new URL("./workers/thinker.js", import.meta.url), { type: "module" });
}

/**
 * @param {Worker} worker
 * @param {ToThinker} task
 * @param {(message: FromThinker) => void} hear
 */
function assign(worker, task, hear) {
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ type: "failure", cause: message ?? "no worker" });
  worker.postMessage(task);
}
