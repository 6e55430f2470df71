// The tree as a book prints it: a running line, with its variations indented.

import { fill, h } from "../../core/dom.js";
import { stepLabel } from "../../game/words.js";
import { t } from "../../i18n.js";
import { wordsOf } from "./shapes.js";

/** @import {TreeNode} from "./tree.js" */

/** PDN numbers them from 1. */
export const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];
const HUFF = "huff:";

/** @param {{action: string}} node */
export function actionLabel({ action }) {
  const kind = action === "demand" ? "demand" : action.startsWith(HUFF) ? "huff" : "move";
  return stepLabel({ kind, notation: action, captured: [action.slice(HUFF.length)] });
}

/**
 * @param {TreeNode} root
 * @param {(node: TreeNode) => void} onSelect
 */
export function createTreeView(root, onSelect) {
  const element = h("div", { class: "tree", role: "group", "aria-label": t("analysis-tree") });
  /** @type {Map<TreeNode, HTMLElement>} */
  const buttons = new Map();
  let current = root;

  /**
   * @param {TreeNode} node
   * @param {boolean} followsBreak
   */
  function moveButton(node, followsBreak) {
    const [number, isFirstOfPair] = [Math.ceil(node.turn / 2), node.turn % 2 === 1];
    const opensPair = isFirstOfPair && node.turn !== node.parent?.turn;
    const label = h(
      "button",
      { type: "button", tabindex: -1, onclick: () => onSelect(node) },
      (opensPair || followsBreak) && h("small", {}, number, isFirstOfPair ? ". " : "… "),
      actionLabel(node),
      node.glyphs.map((glyph) => GLYPHS[glyph - 1]),
    );
    buttons.set(node, label);
    return label;
  }

  /**
   * @param {TreeNode} first
   * @returns {HTMLElement[]}
   */
  function drawLine(first) {
    let followsBreak = true;
    return first.line().flatMap((node) => {
      const alternatives = node.siblings[0] === node ? node.siblings.slice(1) : [];
      const variations = alternatives.map((it) => h("div", { class: "variation" }, drawLine(it)));
      const parts = [moveButton(node, followsBreak), ...commentOn(node), ...variations];
      followsBreak = parts.length > 1;
      return parts;
    });
  }

  function redraw() {
    buttons.clear();
    const [first] = root.children;
    const moves = first ? drawLine(first) : h("p", { class: "muted" }, t("analysis-empty-tree"));
    keepingFocus(() => fill(element, commentOn(root), moves));
  }

  /** @param {TreeNode} node */
  function select(node) {
    keepingFocus(() => (current = node));
  }

  /** @param {() => void} change */
  function keepingFocus(change) {
    const hadFocus = element.contains(document.activeElement);
    change();
    // One tab stop for the whole tree; the arrow keys do the rest.
    const stop = buttons.get(current) ?? buttons.get(root.children[0]);
    for (const [node, each] of buttons) {
      each.ariaCurrent = node === current ? "step" : null;
      each.tabIndex = each === stop ? 0 : -1;
    }
    if (hadFocus) stop?.focus({ preventScroll: true });
    requestAnimationFrame(() => {
      element.scrollTop = (stop?.offsetTop ?? 0) - element.clientHeight / 2;
    });
  }

  redraw();
  return { element, redraw, select };
}

/** @param {TreeNode} node */
function commentOn({ comment }) {
  const words = wordsOf(comment);
  return words ? [h("span", { class: "tree-comment" }, words)] : [];
}
