// One tournament as the server has it, kept up to date, and the changes sent to it. A change shows
// only once it is stored.

import { ApiError, api } from "../core/api.js";
import { isPhoneApp } from "../core/host.js";
import { ANSWER_MS } from "../core/retry.js";
import { every } from "../core/time.js";

/** @import {TournamentView} from "./protocol" */

const ASK_EVERY_MS = 1500;
const CHANGE_MS = 20_000;

/** @param {string} id */
export function tournamentPath(id) {
  return `/api/tournaments/${encodeURIComponent(id)}`;
}

/** @param {unknown} error */
export function isStale(error) {
  return error instanceof ApiError && error.code === "stale-revision";
}

export class LiveTournament {
  /** @type {"offline" | "gone" | undefined} why what is shown may be old */
  trouble;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #isAsking = false;

  /**
   * @param {TournamentView} view
   * @param {AbortSignal} signal
   * @param {string} [token] an organiser's
   */
  constructor(view, signal, token) {
    this.view = view;
    this.signal = signal;
    this.token = token;
    const ask = () => void (document.hidden || this.#isAsking || this.#ask());
    // In the phone app no other device can change it.
    if (!isPhoneApp) every(ASK_EVERY_MS, ask, signal);
    document.addEventListener("visibilitychange", ask, { signal });
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {string} [token]
   */
  static async open(id, signal, token) {
    return new LiveTournament(await api("GET", tournamentPath(id), { signal }), signal, token);
  }

  /**
   * Calls `listener` now, and after each change.
   * @param {() => void} listener
   */
  follow(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /**
   * A call that answers with the tournament.
   * @param {string} method
   * @param {string} rest of the path
   * @param {{body?: unknown, seen?: TournamentView}} [options] `seen` is what a dialog was drawn
   *   from: the change is refused if it would overwrite a later one
   */
  async change(method, rest, options) {
    /** @type {TournamentView} */
    const view = await this.#send(method, rest, options);
    if (view.revision >= this.view.revision) this.#show(view);
  }

  /**
   * Like {@link change}, for a call that answers something else.
   * @param {string} method
   * @param {string} rest
   * @param {{body?: unknown, seen?: TournamentView}} [options]
   */
  async call(method, rest, options) {
    const answer = await this.#send(method, rest, options);
    await this.#ask();
    return answer;
  }

  /** @param {TournamentView} seen */
  delete(seen) {
    return this.#send("DELETE", "", { seen });
  }

  /**
   * @param {string} method
   * @param {string} rest
   * @param {{body?: unknown, seen?: TournamentView}} [options]
   */
  async #send(method, rest, { body, seen = this.view } = {}) {
    const path = `${tournamentPath(seen.id)}${rest}?revision=${seen.revision}`;
    try {
      return await api(method, path, { body, token: this.token, timeoutMs: CHANGE_MS });
    } catch (error) {
      if (isStale(error)) await this.#ask();
      throw error;
    }
  }

  async #ask() {
    if (this.trouble === "gone") return;
    const { view, signal } = this;
    this.#isAsking = true;
    try {
      const path = `${tournamentPath(view.id)}?known=${view.version}`;
      const news = await api("GET", path, { signal, timeoutMs: ANSWER_MS });
      // A change that was answered meanwhile may be newer than this.
      this.#show(this.view === view ? (news ?? view) : this.view);
    } catch (error) {
      this.#show(this.view, error instanceof ApiError && error.status === 404 ? "gone" : "offline");
    } finally {
      this.#isAsking = false;
    }
  }

  /**
   * @param {TournamentView} view
   * @param {LiveTournament["trouble"]} [trouble]
   */
  #show(view, trouble) {
    if (this.signal.aborted || (view === this.view && trouble === this.trouble)) return;
    this.view = view;
    this.trouble = trouble;
    for (const listener of this.#listeners) listener();
  }
}
