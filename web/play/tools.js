// What a player can do besides moving.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { standingOffer } from "./offers.js";

/** @import {Tool} from "../game/toolbar.js" */
/** @import {Side} from "../protocol" */
/** @import {Sitting} from "./sitting.js" */
/** @typedef {(sitting: Sitting, sides: readonly Side[]) => Tool} ToolMaker */

/**
 * The one of `sides` that may send `action` now: by preference the side to move.
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides
 * @param {string} action
 */
function actor({ view }, sides, action) {
  const able = sides.filter((side) => view.allowed[side].includes(action));
  return able.find((side) => side === view.turn) ?? able.at(0);
}

/**
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides
 * @param {string} action
 */
function sends(sitting, sides, action) {
  const side = actor(sitting, sides, action);
  return { disabled: !side, onclick: () => side && sitting.act(side, action) };
}

/**
 * While the other side's offer stands, its tool asks. Offering in return would accept unasked.
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides
 * @param {"draw" | "takeback"} matter
 * @param {string} [kind] the dialog's
 */
function answers(sitting, sides, matter, kind) {
  const offer = standingOffer(sitting, sides, [matter]);
  if (!offer) return undefined;
  const body = h("p", {}, offer.detail ?? t(`game-${matter}-effect`));
  const actions = [...offer.answers].reverse();
  return { onclick: () => void openDialog({ title: offer.title, kind, body, actions }) };
}

/** @type {ToolMaker} */
export function hintTool(sitting, sides) {
  const disabled = !sitting.canMove || !sides.includes(sitting.turn);
  return { label: t("game-tool-hint"), icon: "hint", disabled, onclick: () => sitting.showHint() };
}

/** @type {ToolMaker} */
export function undoTool(sitting, sides) {
  const action = sitting.view.mode === "link" ? "offer-takeback" : "undo";
  const use = answers(sitting, sides, "takeback") ?? sends(sitting, sides, action);
  return { label: t("game-tool-undo"), icon: "undo", ...use };
}

/** @type {(sitting: Sitting) => Tool} */
export function flipTool(sitting) {
  return { label: t("game-tool-flip"), icon: "flip", onclick: () => sitting.flip() };
}

/**
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides
 * @param {string} [dialogKind]
 * @returns {Tool}
 */
export function drawTool(sitting, sides, dialogKind) {
  const { disabled, onclick: offer } = sends(sitting, sides, "offer-draw");
  // The computer may accept at once, so a slip of the finger would end the game.
  const onclick = async () => {
    const question = {
      title: t("game-draw-title"),
      text: t("game-draw-text"),
      confirm: t("game-draw-confirm"),
    };
    if (sitting.view.mode === "one-screen" || (await confirmDialog(question))) await offer();
  };
  const use = answers(sitting, sides, "draw", dialogKind) ?? { disabled, onclick };
  return { label: t("game-tool-draw"), icon: "draw", ...use };
}

/** @type {ToolMaker} */
export function pauseTool(sitting, sides) {
  if (isClockWaiting(sitting)) {
    const note = { title: t("clock-paused"), detail: t("game-clock-waits") };
    return { label: t("clock-pause"), icon: "pause", onclick: () => sitting.showNote(note) };
  }
  return sitting.view.clock?.paused
    ? { label: t("clock-resume"), icon: "play", ...sends(sitting, sides, "resume") }
    : { label: t("clock-pause"), icon: "pause", ...sends(sitting, sides, "pause") };
}

/**
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides
 * @param {string} [dialogKind]
 * @returns {Tool}
 */
export function resignTool(sitting, sides, dialogKind) {
  const resignations = sides.map((side) => ({
    label: sides.length > 1 ? t("game-side-resigns", { side }) : t("game-resign-confirm"),
    kind: "danger",
    // The dialog must not wait out a lost connection.
    onclick: () => void sitting.act(side, "resign"),
  }));
  const ask = () =>
    openDialog({
      title: sides.length > 1 ? t("game-resign-who") : t("game-resign-title"),
      kind: dialogKind,
      body: h("p", {}, t("game-resign-text")),
      actions: [{ label: t("game-keep-playing") }, ...resignations],
    });
  const disabled = !actor(sitting, sides, "resign");
  return { label: t("game-tool-resign"), icon: "flag", disabled, onclick: ask };
}

/** @param {Sitting} sitting */
export function hasAdjustableClock({ view, mine }) {
  return Boolean(view.clock) && view.mode === "one-screen" && mine.length > 0;
}

/** Whether the clock will start with the first move. @param {Sitting} sitting */
export function isClockWaiting({ view }) {
  return view.clock?.running === null && view.history.length === 0 && !view.outcome;
}
