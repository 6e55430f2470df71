// Saves an analysis by itself, from its first change on. Each change is in the outbox at once, so
// it outlives a tab that is closed with no warning, as on an iPhone.

import { replaceAddress } from "../../core/address.js";
import { describeError, isAbort } from "../../core/api.js";
import { h, setText } from "../../core/dom.js";
import { deliver } from "../../core/outbox.js";
import { randomId } from "../../core/random-id.js";
import { t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { reportFailure, toast } from "../../ui/toast.js";

/** @import {Edits, SavedEdits, Study} from "../protocol" */

const QUIET_MS = 400;

/** @param {string} id */
export const editsPath = (id) => `/api/analyses/${id}/edits`;

export class Saver {
  status = h("span", { class: "small muted", role: "status" });
  #profile = profileId();
  #writer = randomId();
  #changes = 0;
  /** Whether the latest changes are stored. */
  #saving = Promise.resolve(true);
  #base;
  #desk;
  #signal;

  /**
   * @param {{study: () => Study, adopt: (study: Study) => void}} desk
   * @param {{id?: string, base: Study}} stored with no id, it is still to be saved
   * @param {AbortSignal} signal
   */
  constructor(desk, { id, base }, signal) {
    this.id = id;
    this.#base = base;
    this.#desk = desk;
    this.#signal = signal;
    if (id) setText(this.status, t("analysis-saved"));
  }

  changed() {
    if (!this.id) replaceAddress(`/analysis/${(this.id = randomId())}`);
    setText(this.status, t("analysis-saving"));
    this.#saving = this.#save(this.id, ++this.#changes);
  }

  /** Saves it if it never has been, and says whether all of it is stored. */
  flush() {
    if (!this.id) this.changed();
    return this.#saving;
  }

  /**
   * @param {string} id
   * @param {number} change
   */
  async #save(id, change) {
    const study = this.#desk.study();
    /** @type {Edits} */
    const body = { profile: this.#profile, writer: this.#writer, base: this.#base, study };
    const write = { method: "PUT", path: editsPath(id), body, what: t("desk-what") };
    const isLatest = () => change === this.#changes;
    try {
      /** @type {SavedEdits} */
      const { merged } = await deliver(
        { ...write, topic: this.#writer, quietMs: QUIET_MS },
        this.#signal,
      );
      if (!isLatest()) return true;
      setText(this.status, t("analysis-saved"));
      if (merged) void this.#takeUp(merged, isLatest);
      else this.#base = study;
      return true;
    } catch (error) {
      if (isAbort(error) || !isLatest()) return false;
      setText(this.status, t("analysis-not-saved", { cause: describeError(error) }));
      reportFailure(error);
      return false;
    }
  }

  /**
   * Shows what another window has done, but not under the fingers of somebody who is typing.
   * @param {Study} merged
   * @param {() => boolean} isLatest
   */
  async #takeUp(merged, isLatest) {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) await new Promise((resolve) => dialog.addEventListener("close", resolve));
    if (!isLatest() || this.#signal.aborted) return;
    this.#base = merged;
    this.#desk.adopt(merged);
    toast(t("desk-merged"));
  }
}
