// The frame of every screen that has a big board: the board as large as the window allows, and
// its companions under it on a phone or beside it on anything wider.

import { h, loadStyles } from "../core/dom.js";

/** @import {Child} from "../core/dom.js" */

export function loadGameStyles() {
  const sheets = ["./layout.css", "./parts.css", "./move-list.css"];
  return Promise.all(sheets.map((sheet) => loadStyles(new URL(sheet, import.meta.url))));
}

/**
 * Only `board` is needed. `panel` takes the height that is left beside the board, and comes last
 * on a phone.
 * @param {object} parts
 * @param {Child} parts.board
 * @param {string} [parts.title] for screen readers
 * @param {Child} [parts.far] the plate of the player across the board
 * @param {Child} [parts.near]
 * @param {Child} [parts.prompt]
 * @param {Child} [parts.tools]
 * @param {Child} [parts.panel]
 * @param {string} [parts.kind] further classes
 */
export function gameLayout({ board, title, far, near, prompt, tools, panel, kind }) {
  const areas = Object.entries({ far, board, near, prompt, tools, panel });
  return h(
    "div",
    { class: ["table", "full-height-board", kind] },
    title && h("h1", { class: "visually-hidden" }, title),
    areas.map(([area, part]) => part && h("div", { class: `table-${area}` }, part)),
  );
}
