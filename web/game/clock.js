// A clock's face. The server keeps the time; this only draws it.

import { h, setText } from "../core/dom.js";
import { every } from "../core/time.js";
import { t } from "../i18n.js";

/** @import {Side} from "../protocol" */
/** @import {LiveGame} from "../live/live-game.js" */

const TICK_MS = 100;
const TENTHS_BELOW_MS = 10_000;
const LOW_MS = 20_000;

/**
 * "1:02:03", "4:59", "0:07.3".
 * @param {number} ms
 */
export function formatTime(ms) {
  if (ms < TENTHS_BELOW_MS - TICK_MS) return `0:0${(Math.ceil(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const pad = (part) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 * @param {AbortSignal} signal
 * @param {() => void} [onLow] called when time begins to run short
 */
export function createClock(game, side, signal, onLow) {
  if (!game.view.clock) return undefined;
  const element = h("span", { class: "clock", role: "timer", title: t("clock-of", { side }) });
  let wasLow = game.remainingMs(side) < LOW_MS;
  const draw = () => {
    const { clock } = game.view;
    const remaining = game.remainingMs(side);
    const isLow = remaining < LOW_MS;
    setText(element, formatTime(remaining));
    element.classList.toggle("running", clock?.running === side && !clock.paused);
    element.classList.toggle("low", isLow);
    if (isLow && !wasLow) onLow?.();
    wasLow = isLow;
  };
  draw();
  game.onChange(draw);
  every(TICK_MS, draw, signal);
  return element;
}
