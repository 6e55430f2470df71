// One game as the server has it, kept up to date, and the actions sent to it.

import { ApiError, api } from "../core/api.js";
import { sleep } from "../core/time.js";

/** @import {Company, GameUpdate, GameView, Hint, Seats} from "../protocol" */
/** @import {ServerMessage, Side} from "../protocol" */
/** @import {LiveSocket} from "./socket.js" */

const TIMEOUT_MS = 8000;
const RESEND_MS = 700;
const STALE = "stale-seq";

/** What is still wanted when the other side has moved meanwhile. */
const WANTED_IN_ANY_POSITION = ["resign", "undo", "pause"];

/** @param {string} id */
export function gamePath(id) {
  return `/api/games/${encodeURIComponent(id)}`;
}

export class LiveGame {
  /** Whether the socket dropped, and has not yet brought the true position again. */
  isOffline = false;
  /** Whether the game was erased. */
  isGone = false;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #receivedAt = performance.now();
  #signal;

  /**
   * @param {GameView} view
   * @param {Pick<Seats, "seats" | "invites">} secrets
   * @param {LiveSocket} socket
   * @param {AbortSignal} signal
   */
  constructor(view, secrets, socket, signal) {
    this.view = view;
    this.seats = secrets.seats;
    this.invites = secrets.invites;
    this.#signal = signal;
    socket.watch(view.id, {
      tokens: Object.values(this.seats),
      onMessage: (message) => this.#receive(message),
      onDrop: () => {
        this.isOffline = true;
        this.#changed();
      },
    });
    signal.addEventListener("abort", () => socket.unwatch(view.id));
    // A phone that slept has lost track of time, and its socket may be dead without knowing it.
    const onWake = () => document.hidden || this.#refetch();
    document.addEventListener("visibilitychange", onWake, { signal });
  }

  /**
   * @param {string} id
   * @param {LiveSocket} socket
   * @param {AbortSignal} signal
   * @param {{asSpectator?: boolean}} [options]
   */
  static async open(id, socket, signal, { asSpectator = false } = {}) {
    const view = await api("GET", gamePath(id), { signal });
    const secrets = asSpectator
      ? { seats: {}, invites: {} }
      : await api("GET", `${gamePath(id)}/seats`, { signal });
    return new LiveGame(view, secrets, socket, signal);
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.add(listener);
  }

  /** @param {Side} side */
  remainingMs(side) {
    const { clock } = this.view;
    if (!clock) return Infinity;
    const isRunning = clock.running === side && !clock.paused;
    const spent = isRunning ? performance.now() - this.#receivedAt : 0;
    return Math.max(0, clock.remaining_ms[side] - spent);
  }

  /**
   * Sends an action until the server answers. It carries its `seq`, so it is never applied twice.
   * @param {Side} side
   * @param {string} action
   */
  async act(side, action) {
    for (;;) {
      const { seq, fen, history } = this.view;
      const wasOvertaken = await this.#deliver(side, { seq, action });
      if (!wasOvertaken || this.view.seq === seq) return;
      const isSamePosition = this.view.fen === fen && this.view.history.length === history.length;
      const isStillWanted = isSamePosition || WANTED_IN_ANY_POSITION.includes(action);
      if (!isStillWanted || (this.view.outcome && action !== "undo")) return;
    }
  }

  /**
   * @param {Side} side
   * @returns {Promise<Hint>}
   */
  hint(side) {
    return api("POST", `${gamePath(this.view.id)}/hint`, this.#as(side));
  }

  /**
   * @param {Side} side
   * @param {boolean} wanted
   */
  async answerRematch(side, wanted) {
    const path = `${gamePath(this.view.id)}/rematch`;
    this.#applyCompany(await api(wanted ? "POST" : "DELETE", path, this.#as(side)));
  }

  /** @param {Side} side */
  #as(side) {
    return { token: this.seats[side], signal: this.#signal };
  }

  /**
   * @param {Side} side
   * @param {{seq: number, action: string}} body
   * @returns {Promise<boolean>} whether something else came first, so that it surely did not apply
   */
  async #deliver(side, body) {
    const options = { ...this.#as(side), body, timeoutMs: TIMEOUT_MS };
    for (let isFirstTry = true; ; isFirstTry = false) {
      try {
        await this.#applyUpdate(await api("POST", `${gamePath(this.view.id)}/actions`, options));
        return false;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.code === STALE) {
          await this.#refetch();
          return isFirstTry;
        }
        if (!error.isUnreachable) throw error;
      }
      await sleep(RESEND_MS);
      if (this.view.seq !== body.seq) return false;
    }
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "update") this.#applyUpdate(message.update);
    if (message.type === "company") this.#applyCompany(message.company);
    if (message.type === "snapshot") {
      // After a drop even an older game is the truth: a backup may have been restored.
      const isTruth = this.isOffline || message.game.seq >= this.view.seq;
      this.isOffline = false;
      const { players, spectators } = message.game;
      if (isTruth) this.#replace(message.game);
      else this.#applyCompany({ ...this.view, players, spectators });
    }
    if (message.type === "gone") {
      this.isGone = true;
      this.#changed();
    }
  }

  /** @param {GameUpdate} update */
  async #applyUpdate(update) {
    if (update.seq <= this.view.seq) return;
    if (update.seq > this.view.seq + 1) return this.#refetch();
    const history = [...this.view.history.slice(0, update.history_from), ...update.history];
    this.#replace({ ...this.view, ...update, history, history_from: 0 });
  }

  /** @param {Company} company */
  #applyCompany(company) {
    this.view = { ...this.view, ...company };
    this.#changed();
  }

  async #refetch() {
    const options = { signal: this.#signal, timeoutMs: TIMEOUT_MS };
    // If this fails the socket is down too, and its next snapshot does the job.
    const view = await api("GET", gamePath(this.view.id), options).catch(() => null);
    if (view && view.seq >= this.view.seq) this.#replace(view);
  }

  /** @param {GameView} view */
  #replace(view) {
    this.view = view;
    this.#receivedAt = performance.now();
    this.#changed();
  }

  #changed() {
    for (const listener of this.#listeners) if (!this.#signal.aborted) listener();
  }
}
