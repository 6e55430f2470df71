// A tree of variations. A node's first child continues its line.

import { otherSide } from "../../game/sides.js";

/** @import {Side} from "../../protocol" */
/** @import {Study, StudyNode} from "../protocol" */

export class TreeNode {
  /** @type {TreeNode[]} */
  children = [];
  comment = "";
  /** @type {number[]} */
  glyphs = [];

  /**
   * @param {TreeNode | null} parent
   * @param {string} action
   * @param {Side} by
   */
  constructor(parent, action, by) {
    this.parent = parent;
    this.action = action;
    this.by = by;
    /** A demand belongs to the turn that it makes somebody repeat. */
    this.turnOf = action === "demand" ? otherSide(by) : by;
    const beginsTurn = !parent?.parent || parent.turnOf !== this.turnOf;
    /** Counts both sides' turns, from 1. @type {number} */
    this.turn = parent ? parent.turn + Number(beginsTurn) : 0;
  }

  /** @param {Pick<Study, "comment" | "nodes">} study */
  static rootOf({ comment, nodes }) {
    const root = Object.assign(new TreeNode(null, "", "white"), { comment });
    /** @type {TreeNode[]} */
    const built = [];
    for (const { parent, action, by, ...notes } of nodes) {
      built.push(Object.assign((parent === null ? root : built[parent]).play(action, by), notes));
    }
    return root;
  }

  /**
   * The child that an action leads to, added if it is new.
   * @param {string} action
   * @param {Side} by
   */
  play(action, by) {
    const known = this.children.find((child) => child.action === action);
    return known ?? this.children[this.children.push(new TreeNode(this, action, by)) - 1];
  }

  /** Becomes like another tree, keeping the nodes that both have. @param {TreeNode} other */
  adopt(other) {
    const pairs = [[/** @type {TreeNode} */ (this), other]];
    for (const [own, { comment, glyphs, children }] of pairs) {
      const kept = children.map(({ action, by }) => own.play(action, by));
      Object.assign(own, { comment, glyphs, children: kept });
      pairs.push(...kept.map((child, index) => [child, children[index]]));
    }
  }

  /** From the first action to this node. */
  path() {
    /** @type {TreeNode[]} */
    const path = [];
    for (let node = /** @type {TreeNode} */ (this); node.parent; node = node.parent)
      path.push(node);
    return path.reverse();
  }

  /** This node, and the rest of its line. */
  line() {
    /** @type {TreeNode[]} */
    const line = [];
    for (let node = /** @type {TreeNode} */ (this); node; node = node.children[0]) line.push(node);
    return line;
  }

  /** The alternatives to this node, itself included. */
  get siblings() {
    return this.parent?.children ?? [this];
  }

  get isInMainLine() {
    return this.path().every((node) => node.siblings[0] === node);
  }

  makeMainLine() {
    for (const node of this.path()) {
      node.remove();
      node.siblings.unshift(node);
    }
  }

  /** Cuts it off, with all that follows. */
  remove() {
    this.siblings.splice(this.siblings.indexOf(this), 1);
  }

  /** Everything below the root, as the server keeps it. */
  flattened() {
    /** @type {StudyNode[]} */
    const nodes = [];
    /** @type {{node: TreeNode, parent: number | null}[]} */
    const waiting = this.children.map((node) => ({ node, parent: null }));
    for (const { node, parent } of waiting) {
      const { action, by, comment, glyphs } = node;
      const index = nodes.push({ parent, action, by, comment, glyphs }) - 1;
      waiting.push(...node.children.map((child) => ({ node: child, parent: index })));
    }
    return nodes;
  }
}
