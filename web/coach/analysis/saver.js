// Saves an analysis by itself, from its first change on.

import { here, replaceAddress } from "../../core/address.js";
import { ApiError, api, describeError } from "../../core/api.js";
import { h, setText } from "../../core/dom.js";
import { t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { reportFailure } from "../../ui/toast.js";

/** @import {Study, Version} from "../protocol" */

const QUIET_MS = 400;
const RETRY_MS = 3000;

export class Saver {
  status = h("span", { class: "small muted", role: "status" });
  #profile = profileId();
  #isDirty = false;
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #study;
  #signal;

  /**
   * @param {() => Study} study
   * @param {Version | null} version
   * @param {AbortSignal} signal
   */
  constructor(study, version, signal) {
    this.#study = study;
    this.#signal = signal;
    this.version = version;
    if (version) setText(this.status, t("analysis-saved"));
    signal.addEventListener("abort", () => this.flush());
    addEventListener("beforeunload", (event) => this.#holdPage(event), { signal });
  }

  changed() {
    this.#isDirty = true;
    setText(this.status, t("analysis-saving"));
    this.#flushIn(QUIET_MS);
  }

  /** Resolves once all changes so far are saved, or have failed to be. */
  flush() {
    clearTimeout(this.#timer);
    return (this.#queue = this.#queue.then(() => this.#save()));
  }

  /** @param {number} ms */
  #flushIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), ms);
  }

  /** @param {Event} event */
  #holdPage(event) {
    if (this.status.textContent && this.status.textContent !== t("analysis-saved")) {
      event.preventDefault();
      void this.flush();
    }
  }

  async #save() {
    if (!this.#isDirty) return;
    this.#isDirty = false;
    try {
      this.version = await this.#send(this.#study());
      if (!this.#isDirty) setText(this.status, t("analysis-saved"));
      const address = `/analysis/${this.version?.id}`;
      if (!this.#signal.aborted && here().pathname !== address) {
        replaceAddress(address);
      }
    } catch (error) {
      this.#isDirty = true;
      setText(this.status, t("analysis-not-saved", { cause: describeError(error) }));
      if (error instanceof ApiError && error.isUnreachable) this.#flushIn(RETRY_MS);
      else reportFailure(error);
    }
  }

  /**
   * @param {Study} study
   * @returns {Promise<Version>}
   */
  async #send(study) {
    try {
      if (this.version) {
        const { id, revision } = this.version;
        return await api("PUT", `/api/analyses/${id}`, { body: { revision, study } });
      }
    } catch (error) {
      // Another window has changed or deleted it. A copy loses nobody's work.
      if (!(error instanceof ApiError && error.status === 409)) throw error;
    }
    return api("POST", "/api/analyses", { body: { profile: this.#profile, study } });
  }
}
