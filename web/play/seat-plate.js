// The plate of one side of a live game.

import { playSound } from "../board/sounds.js";
import { fill, h } from "../core/dom.js";
import { createClock } from "../game/clock.js";
import { capturedBy, createPlate } from "../game/plate.js";
import { otherSide } from "../game/sides.js";
import { levelLabel, playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { greet } from "../progress/greeting.js";
import { portrait } from "../progress/rivals.js";

/** @import {PlateFacts} from "../game/plate.js" */
/** @import {GameView, Side} from "../protocol" */
/** @import {Sitting} from "./sitting.js" */

/**
 * Both plates, which change places when the board is flipped.
 * @param {Sitting} sitting
 */
export function facingPlates(sitting) {
  const plates = { white: seatPlate(sitting, "white"), black: seatPlate(sitting, "black") };
  const [far, near] = [h("div", { class: "far" }), h("div", { class: "near" })];
  sitting.onChange(() => {
    if (near.firstChild === plates[sitting.bottom]) return;
    fill(near, plates[sitting.bottom]);
    fill(far, plates[otherSide(sitting.bottom)]);
  });
  return { far, near };
}

/**
 * @param {Sitting} sitting
 * @param {Side} side
 */
export function seatPlate(sitting, side) {
  const { game, mine, signal, playback } = sitting;
  const warn = mine.includes(side) ? () => playSound("low-time") : undefined;
  const plate = createPlate(createClock(game, side, signal, warn));
  const { level } = sitting.view.players[side];
  if (level) plate.element.prepend(portrait(level));
  if (level && mine.length === 1) greet(sitting, plate.element, level);
  sitting.onChange(() => {
    const { view } = sitting;
    const gamesEnded = view.series.white + view.series.black + view.series.draws;
    plate.update({
      ...seatFacts(view, side, mine),
      isToMove: !sitting.outcome && sitting.cursor === null && sitting.turn === side,
      captured: capturedBy(view, playback.pieces, side),
      wins: gamesEnded > 0 ? view.series[side] : undefined,
    });
  });
  return plate.element;
}

/**
 * Who has a seat, and whether they are there.
 * @param {GameView} view
 * @param {Side} side
 * @param {readonly Side[]} mine
 * @returns {PlateFacts}
 */
export function seatFacts(view, side, mine) {
  const { kind, level, seated, connected } = view.players[side];
  const facts = { side, name: playerName(view, side, mine), variant: view.rules.variant };
  if (level) return { ...facts, note: levelLabel(level) };
  if (view.mode !== "link" || mine.includes(side)) return facts;
  if (kind === "correspondent") return { ...facts, note: t("message-by-message") };
  if (!seated) return { ...facts, note: t("friend-not-seated"), presence: "away" };
  return connected
    ? { ...facts, note: t("friend-connected"), presence: "connected" }
    : { ...facts, note: t("friend-away"), presence: "away" };
}
