// An open analysis: its tree, the node on the board, and every way to change either.

import { moveInput } from "../../game/move-input.js";
import { Playback } from "../../game/playback.js";
import { otherSide } from "../../game/sides.js";
import { reportFailure, toast } from "../../ui/toast.js";
import { latestOnly } from "../latest.js";
import { fetchPosition, startOf } from "../table.js";
import { openAddress } from "./opening.js";
import { Saver } from "./saver.js";
import { TreeNode } from "./tree.js";

/** @import {Input} from "../../board/types.js" */
/** @import {Screen} from "../../core/router.js" */
/** @import {PositionRequest, PositionView} from "../../protocol" */
/** @import {Study} from "../protocol" */
/** @import {Opening} from "./opening.js" */

/**
 * Fires `leave` as a position is left, `arrive` once the next is shown, `edit`, and `turn` when the
 * board is turned round.
 */
export class Desk extends EventTarget {
  /** The node whose position is on the board, which `node` runs ahead of while the next is fetched. */
  #shown;
  /** Takes the place of moving the pieces. @type {Input | false} */
  #otherInput = false;
  #begin;
  #signal;

  /** @param {Screen} screen */
  static async open(screen) {
    const opening = await openAddress(screen);
    const { variant, rules, fen } = opening.opened.study;
    const view = await fetchPosition(
      { variant, rules, fen },
      actionsTo(opening.node),
      screen.signal,
    );
    return new Desk(opening, view, screen.signal);
  }

  /**
   * @param {Opening} opening
   * @param {PositionView} view the position at its node
   * @param {AbortSignal} signal
   */
  constructor({ opened, stored, root, node, isResumed }, view, signal) {
    super();
    this.opened = opened;
    this.isResumed = isResumed;
    this.title = opened.study.title ?? pairingIn(opened.study);
    this.root = root;
    this.node = this.#shown = node;
    this.view = view;
    this.start = startOf(view);
    this.bottom = opened.mine ?? (root === node ? view.turn : view.start_turn);
    this.playback = new Playback(view, { signal, steps: view.history, orientation: this.bottom });
    this.saver = new Saver(this, stored, signal);
    this.#signal = signal;
    this.#begin = latestOnly(signal);
  }

  /** @returns {Study} */
  study() {
    const { title, root } = this;
    return { ...this.opened.study, title, comment: root.comment, nodes: root.flattened() };
  }

  /** The position on the board, without its past. */
  get position() {
    return { ...this.start, fen: this.view.fen };
  }

  /** The position on the board, with its past. @returns {PositionRequest} */
  get request() {
    return { ...this.start, actions: this.view.actions, past_limits: true };
  }

  /** Takes on what another window has done. @param {Study} study */
  adopt(study) {
    this.title = study.title;
    this.root.adopt(TreeNode.rootOf(study));
    const cutOff = this.node.path().find((node) => !node.siblings.includes(node));
    this.goTo(cutOff?.parent);
    this.dispatchEvent(new Event("edit"));
  }

  turnRound() {
    this.playback.board.setOrientation((this.bottom = otherSide(this.bottom)));
    this.dispatchEvent(new Event("turn"));
  }

  /** @param {Input | false} input with none, the pieces move again */
  takeInput(input) {
    this.#otherInput = input;
    this.#listen();
  }

  /** @param {TreeNode | null | undefined} node */
  goTo(node) {
    if (node && node !== this.node) void this.#travel(node, []);
  }

  /** Plays on from the position on the board. @param {string[]} actions */
  play(actions) {
    void this.#travel(this.node, actions);
  }

  /** Call it after any change to the tree or the title. */
  edited() {
    this.saver.changed();
    this.dispatchEvent(new Event("edit"));
  }

  arrive() {
    this.#listen();
    this.dispatchEvent(new Event("arrive"));
  }

  #listen() {
    const { board } = this.playback;
    const input = moveInput(this.view, {
      onAction: (action) => this.play([action]),
      onRefusal: ({ message, squares }) => {
        toast(message);
        board.setMarks({ lit: squares, litTone: "hint" });
      },
      signal: this.#signal,
    });
    board.setInput(this.#otherInput || (this.view.outcome ? null : input));
  }

  /**
   * @param {TreeNode} from
   * @param {string[]} actions
   */
  async #travel(from, actions) {
    const signal = this.#begin();
    const known = actionsTo(from);
    this.node = from;
    this.playback.board.setInput(null);
    this.dispatchEvent(new Event("leave"));
    try {
      this.view = await fetchPosition(this.start, [...known, ...actions], signal);
    } catch (error) {
      reportFailure(error);
      if (!signal.aborted) this.#stay();
      return;
    }
    let isNew = false;
    for (const { notation, by } of this.view.history.slice(known.length)) {
      isNew ||= !this.node.children.some((child) => child.action === notation);
      this.node = this.node.play(notation, by);
    }
    this.#shown = this.node;
    if (isNew) this.edited();
    this.playback.show(this.view.history);
    this.arrive();
  }

  /** Goes back to the position that is still on the board. */
  #stay() {
    this.node = this.#shown;
    this.playback.restore();
    this.arrive();
  }
}

/** @param {TreeNode} node */
function actionsTo(node) {
  return node.path().map((each) => each.action);
}

/** A title from the players' names, short enough to be kept. @param {Study} study */
function pairingIn({ tags }) {
  const names = ["White", "Black"].map((side) => tags.find(([name]) => name === side)?.[1] ?? "?");
  const short = names.map((name) => [...name.replace(/\p{Cc}/gu, " ")].slice(0, 38).join(""));
  return names.every((name) => name === "?") ? null : short.join(" – ");
}
