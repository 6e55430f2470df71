// Movements of a drawn piece. Each resolves by the clock, since a hidden tab may never finish an animation.
import { putAt, translation } from "./picture.js";

/** @import { Place } from "./layout.js" */

const SLIDE_MS = 170;
const SLIDE_MS_A_SQUARE = 45;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const motionIsWanted = () => !reducedMotion.matches && !document.hidden;

/**
 * @param {HTMLElement} figure
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {string} easing
 */
async function animate(figure, keyframes, duration, easing) {
  if (!motionIsWanted()) return;
  figure.animate(keyframes, { duration, easing });
  await new Promise((resolve) => setTimeout(resolve, duration));
}

/**
 * Slides a piece from place to place, or lifts it over its victims.
 * @param {HTMLElement} figure
 * @param {Place[]} places
 * @param {boolean} jumps
 */
export function travel(figure, places, jumps) {
  const hops = places.slice(1).map((to, index) => ({ from: places[index], to }));
  putAt(figure, places[hops.length]);
  /** @type {(place: Place) => Keyframe} */
  const standing = (place) => ({ translate: translation(place), scale: 1, zIndex: 3 });
  const keyframes = hops.flatMap(({ to }) => [{ scale: jumps ? 1.28 : 1.06 }, standing(to)]);
  const duration = hops.reduce((sum, { from, to }) => {
    const squares = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
    return sum + SLIDE_MS + SLIDE_MS_A_SQUARE * squares;
  }, 0);
  return animate(figure, [standing(places[0]), ...keyframes], duration, "ease-in-out");
}

/** Takes a captured piece off the board. @param {HTMLElement} figure */
export function lift(figure) {
  figure.style.visibility = "hidden";
  return animate(
    figure,
    [{ visibility: "visible" }, { visibility: "visible", opacity: 0, scale: 0.6 }],
    140,
    "ease-in",
  );
}

/** @param {HTMLElement} figure */
export function blowAway(figure) {
  figure.style.visibility = "hidden";
  const keyframes = [
    { visibility: "visible", zIndex: 3 },
    { transform: "rotate(-10deg)", offset: 0.2 },
    { transform: "translate(8%, -8%) rotate(10deg)", opacity: 1, offset: 0.4 },
    {
      visibility: "visible",
      zIndex: 3,
      transform: "translate(160%, -170%) rotate(150deg)",
      opacity: 0,
    },
  ];
  return animate(figure, keyframes, 650, "ease-in");
}

/** Sets a new king down with a gleam. @param {HTMLElement} figure */
export function crown(figure) {
  const keyframes = [
    { scale: 1.45, zIndex: 3, filter: "brightness(1.35) drop-shadow(0 0 0.6rem gold)" },
    { scale: 1, zIndex: 3, filter: "none" },
  ];
  return animate(figure, keyframes, 380, "ease-out");
}

/** Shakes a piece that may not go there. @param {HTMLElement} figure */
export function shake(figure) {
  const keyframes = [0, -7, 6, -4, 2, 0].map((shift) => ({ transform: `translateX(${shift}%)` }));
  return animate(figure, keyframes, 320, "ease-out");
}
