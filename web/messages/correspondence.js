// What a game by message adds to the game's screen: sending, waiting, and undoing what is unsent.

import { api } from "../core/api.js";
import { send } from "../core/outbox.js";
import { insist } from "../core/retry.js";
import { navigate } from "../core/router.js";
import { otherSide } from "../game/sides.js";
import { t } from "../i18n.js";
import { gamePath } from "../live/live-game.js";
import { reportFailure } from "../ui/toast.js";
import { openSendDialog } from "./send-dialog.js";

/** @import {Prompt} from "../game/prompt.js" */
/** @import {Tool} from "../game/toolbar.js" */
/** @import {Sitting} from "../play/sitting.js" */
/** @import {LetterView} from "./protocol" */

export class Correspondence {
  #sitting;
  #side;
  #path;
  #token;
  /** The last `seq` that the friend has or was sent, or -1. */
  #sentSeq = -1;

  /** @param {Sitting} sitting one in which this browser plays against a correspondent */
  static async open(sitting) {
    const correspondence = new Correspondence(sitting);
    await correspondence.#fetchLetter();
    return correspondence;
  }

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.#sitting = sitting;
    [this.#side] = sitting.mine;
    this.#path = `${gamePath(sitting.view.id)}/letter`;
    this.#token = sitting.game.seats[this.#side];
    // A link may be opened in another tab.
    let { seq } = sitting.view;
    sitting.game.onChange(() => {
      const { view, game } = sitting;
      const isFromFriend = view.seq !== seq && view.last_event_by !== this.#side;
      seq = view.seq;
      if (isFromFriend && !game.isGone) this.#fetchLetter().catch(reportFailure);
    });
  }

  get #isUnsent() {
    return this.#sitting.view.seq > this.#sentSeq;
  }

  /** @returns {import("./send-dialog.js").News} */
  get #news() {
    const { outcome, history, last_event: event } = this.#sitting.view;
    if (outcome) return "ending";
    if (history.length === 0) return "invitation";
    return event?.endsWith("-draw") && this.#sentSeq >= this.#sitting.view.seq - 1
      ? "answer"
      : "move";
  }

  /**
   * @param {Prompt} usual what a live game would say
   * @returns {Prompt}
   */
  prompt(usual) {
    const { view, game, cursor, playback } = this.#sitting;
    const friend = otherSide(this.#side);
    const isBusy = cursor !== null || playback.playing || game.isGone || game.isOffline;
    if (isBusy || view.draw_offer === friend) return usual;
    const what = this.#news;
    const onclick = () => this.#send();
    const sending = { label: t("message-send", { what }), kind: "primary", onclick };
    if (view.outcome) return this.#isUnsent ? { ...usual, actions: [sending] } : usual;
    if (view.turn === this.#side) {
      const isOffering = view.draw_offer === this.#side && this.#isUnsent;
      return isOffering ? { ...usual, detail: t("message-offer-goes-with-move") } : usual;
    }
    if (this.#isUnsent) {
      return { title: t("message-title", { what }), tone: "turn", actions: [sending] };
    }
    const { name } = view.players[friend];
    return {
      title: name ? t("message-waiting-for", { name }) : t("message-waiting-friend"),
      isOneLine: true,
      actions: [
        { label: t("message-paste-answer"), onclick: () => navigate("/m") },
        { label: t("message-resend"), onclick },
      ],
    };
  }

  /**
   * Takes the place of asking for a take-back, which would cost two messages.
   * @returns {Tool}
   */
  tool() {
    const { view, outcome } = this.#sitting;
    if (outcome) return { label: t("message-resend"), icon: "share", onclick: () => this.#send() };
    const hasJustMoved =
      view.last_event_by === this.#side && view.last_event === view.actions.at(-1);
    return {
      label: t("game-tool-undo"),
      icon: "undo",
      disabled: !(hasJustMoved && this.#isUnsent),
      onclick: () => api("POST", `${this.#path}/undo`, { token: this.#token }),
    };
  }

  async #send() {
    const { code, seq } = await this.#fetchLetter();
    await openSendDialog(code, this.#news, () => {
      if (seq <= this.#sentSeq) return;
      const [path, token, what] = [this.#path, this.#token, t("message-sent-note")];
      send({ method: "PATCH", path, token, what, body: { sent_seq: seq } });
      this.#noteSent(seq);
    });
  }

  async #fetchLetter() {
    const options = { token: this.#token, signal: this.#sitting.signal };
    /** @type {LetterView} */
    const letter = await insist("GET", this.#path, options);
    this.#noteSent(letter.sent_seq ?? -1);
    return letter;
  }

  /** @param {number} seq */
  #noteSent(seq) {
    if (seq <= this.#sentSeq) return;
    this.#sentSeq = seq;
    this.#sitting.redraw();
  }
}
