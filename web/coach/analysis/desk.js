// An open analysis: its tree, the node on the board, and every way to change either.

import { api } from "../../core/api.js";
import { moveInput } from "../../game/move-input.js";
import { Playback } from "../../game/playback.js";
import { reportFailure, toast } from "../../ui/toast.js";
import { latestOnly } from "../latest.js";
import { sourceIn, startIn } from "../links.js";
import { fetchPosition, startOf } from "../table.js";
import { Saver } from "./saver.js";
import { TreeNode } from "./tree.js";

/** @import {Screen} from "../../core/router.js" */
/** @import {PositionView} from "../../protocol" */
/** @import {OpenedStudy, Study} from "../protocol" */

/** Fires `leave` as a position is left, `arrive` once the next is shown, and `edit`. */
export class Desk extends EventTarget {
  /** The node whose position is on the board, which `node` runs ahead of while the next is fetched. */
  #shown;
  #begin;
  #signal;

  /** @param {Screen} screen */
  static async open({ params, query, signal }) {
    const source = params.id ? { analysis: params.id } : sourceIn(query);
    /** @type {OpenedStudy} */
    const opened = source
      ? await api("POST", "/api/analysis/open", { body: source, signal })
      : blank(await fetchPosition(startIn(query), [], signal));
    const root = TreeNode.rootOf(opened.study);
    const line = root.line();
    const node = line[Number(query.get("ply") ?? NaN)] ?? line[line.length - 1];
    const { variant, rules, fen } = opened.study;
    const view = await fetchPosition({ variant, rules, fen }, actionsTo(node), signal);
    return new Desk(opened, root, node, view, signal);
  }

  /**
   * @param {OpenedStudy} opened
   * @param {TreeNode} root
   * @param {TreeNode} node
   * @param {PositionView} view the position at `node`
   * @param {AbortSignal} signal
   */
  constructor(opened, root, node, view, signal) {
    super();
    this.opened = opened;
    this.title = opened.study.title ?? pairingIn(opened.study);
    this.root = root;
    this.node = this.#shown = node;
    this.view = view;
    this.start = startOf(view);
    this.bottom = opened.mine ?? (root === node ? view.turn : view.start_turn);
    this.playback = new Playback(view, { signal, steps: view.history, orientation: this.bottom });
    this.saver = new Saver(() => this.study(), opened.version, signal);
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
    const { board } = this.playback;
    const input = moveInput(this.view, {
      onAction: (action) => this.play([action]),
      onRefusal: ({ message, squares }) => {
        toast(message);
        board.setMarks({ lit: squares, litTone: "hint" });
      },
      signal: this.#signal,
    });
    board.setInput(this.view.outcome ? null : input);
    this.dispatchEvent(new Event("arrive"));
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

/**
 * @param {PositionView} view
 * @returns {OpenedStudy}
 */
function blank(view) {
  const empty = { title: null, tags: [], result: null, comment: "", nodes: [] };
  const study = { ...startOf(view), fen: view.fen, ...empty };
  return { study, is_partial: false, mine: null, version: null };
}

/** A title from the players' names, short enough to be kept. @param {Study} study */
function pairingIn({ tags }) {
  const names = ["White", "Black"].map((side) => tags.find(([name]) => name === side)?.[1] ?? "?");
  const short = names.map((name) => [...name.replace(/\p{Cc}/gu, " ")].slice(0, 38).join(""));
  return names.every((name) => name === "?") ? null : short.join(" – ");
}
