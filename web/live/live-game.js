// One game as the server has it, kept up to date, and the actions sent to it.

import { api } from "../core/api.js";
import { deliver } from "../core/outbox.js";
import { ANSWER_MS, hurry } from "../core/retry.js";
import { t } from "../i18n.js";

/** @import {Company, GameUpdate, GameView, Hint, Seats} from "../protocol" */
/** @import {ServerMessage, Side} from "../protocol" */
/** @import {LiveSocket} from "./socket.js" */

/** @param {string} id */
export function gamePath(id) {
  return `/api/games/${encodeURIComponent(id)}`;
}

/**
 * An action for the outbox. By its `seq` the server knows a repeat, and whether it is still meant.
 * @param {string} id
 * @param {string | undefined} token
 * @param {number} seq
 * @param {string} action
 * @returns {import("../core/outbox.js").Write}
 */
export function actionWrite(id, token, seq, action) {
  return {
    method: "POST",
    path: `${gamePath(id)}/actions`,
    body: { seq, action, patient: true },
    token,
    what: t("outbox-action", { action: action.split(":")[0] }),
    harmless: ["stale-seq"],
    isUrgent: true,
  };
}

export class LiveGame {
  /** Whether the socket dropped, and has not yet brought the true position again. */
  isOffline = false;
  /** Whether the game was erased. */
  isGone = false;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #receivedAt = performance.now();
  /** The socket's last word on what has no `seq` to order it. @type {Company | undefined} */
  #company;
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
   * Resolves once the action has taken effect, however long the server is away.
   * @param {Side} side
   * @param {string} action
   */
  async act(side, action) {
    const { id, seq } = this.view;
    const write = actionWrite(id, this.seats[side], seq, action);
    const update = await deliver(write, this.#signal).catch(async (error) => {
      if (error.code === "overtaken") await this.#refetch();
      throw error;
    });
    await (update ? this.#applyUpdate(update) : this.#refetch());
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
    const { id, mode, clock } = this.view;
    // There may be real pieces and a television to set up first.
    const path = `${gamePath(id)}/rematch${mode !== "link" && clock ? "?paused=true" : ""}`;
    const answer = api(wanted ? "POST" : "DELETE", path, this.#as(side));
    this.#applyCompany(await this.#withLatestCompany(answer));
  }

  /**
   * The socket may overtake an answer, and would not say again what the answer then undid.
   * @template {Company} Answer
   * @param {Promise<Answer>} coming
   */
  async #withLatestCompany(coming) {
    const before = this.#company;
    const answer = await coming;
    return this.#company === before ? answer : { ...answer, ...this.#company };
  }

  /** @param {Side} side */
  #as(side) {
    return { token: this.seats[side], signal: this.#signal };
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "update") this.#applyUpdate(message.update);
    if (message.type === "company") this.#applyCompany((this.#company = message.company));
    if (message.type === "snapshot") {
      // After a drop even an older game is the truth: a backup may have been restored.
      const isTruth = this.isOffline || message.game.seq >= this.view.seq;
      if (this.isOffline) hurry();
      this.isOffline = false;
      const { players, spectators, rematch_offer, rematch_refused_by, next_game } = message.game;
      if (!isTruth) return this.#applyCompany({ ...this.view, players, spectators });
      this.#company = { players, spectators, rematch_offer, rematch_refused_by, next_game };
      this.#replace(message.game);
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
    const options = { signal: this.#signal, timeoutMs: ANSWER_MS };
    // If this fails the socket is down too, and its next snapshot does the job.
    const answer = api("GET", gamePath(this.view.id), options);
    const view = await this.#withLatestCompany(answer).catch(() => null);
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
