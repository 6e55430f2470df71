// What a rival says as a game begins.

import { h } from "../core/dom.js";
import { rivalWords } from "./rivals.js";

const SHOWN_MS = 6000;

/**
 * A bubble by the rival's plate, until the player moves or has had time to read it.
 * @param {import("../play/sitting.js").Sitting} sitting
 * @param {HTMLElement} plate
 * @param {number} level
 */
export function greet(sitting, plate, level) {
  const hasBegun = () =>
    sitting.view.outcome || sitting.view.history.some(({ by }) => sitting.mine.includes(by));
  if (hasBegun()) return;
  const { white, black, draws } = sitting.view.series;
  const words = rivalWords(level, white + black + draws > 0 ? "hello-again" : "hello");
  const bubble = h("p", { class: "speech greeting" }, words);
  plate.append(bubble);
  setTimeout(() => bubble.remove(), SHOWN_MS);
  sitting.onChange(() => hasBegun() && bubble.remove());
}
