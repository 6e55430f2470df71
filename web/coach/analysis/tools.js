// The analysis board's toolbar, and the dialogs behind it.

import { withQuery } from "../../core/address.js";
import { request } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { saveBlob } from "../../core/download.js";
import { navigate } from "../../core/router.js";
import { t } from "../../i18n.js";
import { openNewGame } from "../../play/new-game.js";
import { button, choiceGroup, field } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { dialogForm } from "../../ui/form.js";
import { openDiagram } from "../diagram-dialog.js";
import { editorHref } from "../links.js";
import { askForSide } from "../repertoire/parts.js";
import { commentOf, shapesOf, wordsOf } from "./shapes.js";
import { openTables } from "./tables-dialog.js";
import { GLYPHS, actionLabel } from "./tree-view.js";

/** @import {Tool} from "../../game/toolbar.js" */
/** @import {Desk} from "./desk.js" */

const LONGEST_TITLE = 80;

/**
 * @param {Desk} desk
 * @returns {() => Tool[]}
 */
export function deskTools(desk) {
  return () => [
    { label: t("analysis-comment"), icon: "speech", onclick: () => annotate(desk) },
    {
      label: t("analysis-promote"),
      icon: "upload",
      disabled: desk.node.isInMainLine,
      onclick: () => {
        desk.node.makeMainLine();
        desk.edited();
      },
    },
    {
      label: t("analysis-cut"),
      icon: "trash",
      disabled: !desk.node.parent,
      onclick: () => cut(desk),
    },
    { label: t("game-tool-flip"), icon: "flip", onclick: () => desk.turnRound() },
    { label: t("game-tool-more"), icon: "more", onclick: () => openMore(desk) },
  ];
}

/**
 * What is typed is kept at once, however the dialog is closed.
 * @param {Desk} desk
 */
function annotate(desk) {
  const { node } = desk;
  const text = h("textarea", { rows: 4 }, wordsOf(node.comment));
  text.addEventListener("input", () => {
    node.comment = commentOf(text.value.trim(), shapesOf(node.comment));
    desk.edited();
  });
  /** @param {number} glyph */
  const hasSign = (glyph) => glyph - 1 in GLYPHS;
  const marks = choiceGroup({
    legend: t("analysis-mark"),
    options: [t("analysis-no-mark"), ...GLYPHS].map((label, value) => ({ label, value })),
    value: node.glyphs.find(hasSign) ?? 0,
    onchange: (glyph) => {
      node.glyphs = [glyph, ...node.glyphs.filter((other) => !hasSign(other))].filter(Boolean);
      desk.edited();
    },
  });
  openDialog({
    title: node.parent ? actionLabel(node) : t("analysis-start"),
    body: [field(t("analysis-comment-field"), text), node.parent && marks],
    actions: [{ label: t("app-done"), kind: "primary" }],
  });
  text.focus();
}

/** @param {Desk} desk */
async function cut(desk) {
  const { node } = desk;
  const question = {
    title: t("analysis-cut-title", { move: actionLabel(node) }),
    text: t("analysis-cut-text"),
    confirm: t("analysis-cut"),
    danger: true,
  };
  const holdsWork = node.children.length > 0 || node.comment;
  if (holdsWork && !(await confirmDialog(question))) return;
  node.remove();
  desk.goTo(node.parent);
  desk.edited();
}

/** @param {Desk} desk */
function openMore(desk) {
  const { position, view, bottom } = desk;
  const { source } = desk.opened.study;
  /** @type {Tool[]} */
  const entries = [
    { label: t("analysis-rename"), icon: "edit", onclick: () => rename(desk) },
    { label: t("repertoire-drill"), icon: "lesson", onclick: () => drill(desk) },
    { label: t("analysis-export"), icon: "download", onclick: () => exportPdn(desk) },
    { label: t("diagram-open"), icon: "grid", onclick: () => openDiagram(position, bottom) },
    { label: t("editor-open"), icon: "settings", onclick: () => navigate(editorHref(position)) },
    {
      label: t("analysis-play-on"),
      icon: "play",
      disabled: Boolean(view.outcome),
      onclick: () => openNewGame({ start: position, colour: view.turn }),
    },
    { label: t("deep-tables"), icon: "crown", onclick: () => openTables(position) },
    { label: t("analysis-mine"), icon: "folder", onclick: () => navigate("/analyses") },
  ];
  if (source && desk.saver.id) {
    const onclick = () => navigate(withQuery("/analysis", { ...source, fresh: true }));
    entries.push({ label: t("desk-fresh"), icon: "copy", onclick });
  }
  /** @param {Tool} entry */
  const closing = (entry) => {
    const onclick = () => {
      dialog.close();
      return entry.onclick?.();
    };
    return button({ ...entry, onclick });
  };
  const dialog = openDialog({
    title: t("analysis-this"),
    body: h("div", { class: "menu-list" }, entries.map(closing)),
  });
}

/** @param {Desk} desk */
async function drill({ saver }) {
  if ((await saver.flush()) && saver.id) askForSide(saver.id);
}

/** @param {Desk} desk */
function rename(desk) {
  const input = h("input", { value: desk.title, maxlength: LONGEST_TITLE, autocomplete: "off" });
  const onclick = () => {
    desk.title = input.value.replace(/\p{Cc}/gu, " ").trim() || null;
    desk.edited();
  };
  openDialog({
    title: t("analysis-rename"),
    body: dialogForm(field(t("analysis-name"), input)),
    actions: [{ label: t("app-cancel") }, { label: t("analysis-save"), kind: "primary", onclick }],
  });
  input.select();
}

/** @param {Desk} desk */
async function exportPdn(desk) {
  const response = await request("POST", "/api/analysis/pdn", { body: desk.study() });
  const pdn = new Blob([await response.blob()], { type: "application/x-draughts-pdn" });
  saveBlob(pdn, `${desk.title ?? t("analysis-file")}.pdn`);
}
