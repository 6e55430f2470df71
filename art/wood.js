import { blend, noise, saturate, smoothstep } from "./maths.js";

/** @import { Triple } from "./maths.js" */
/** @typedef {{pale: Triple, deep: Triple}} Timber */

/**
 * How dark a plank is at a point, from 0 to 1. The grain runs along x, and a unit is about one square.
 * @type {(x: number, y: number) => number}
 */
export const grain = (x, y) => {
  const bent = y + 0.5 * noise(x * 0.3, y * 0.55) + 0.07 * noise(x * 1.1 + 9, y * 1.9);
  const years = bent * 9 + 2.4 * noise(3.5, bent * 2.6);
  const season = years - Math.floor(years);
  const lateWood = season ** 2 * smoothstep(1, 0.86, season) * (0.35 + noise(x * 0.7, years * 0.6));
  const fibres = noise(x * 1.6, bent * 70) + 0.6 * noise(x * 4, bent * 150);
  const pores = smoothstep(0.72, 0.95, noise(x * 13 + 40, bent * 130));
  const figure = noise(x * 0.35 + 20, bent * 1.7);
  return saturate(0.36 * lateWood + 0.2 * fibres + 0.22 * pores + 0.4 * figure - 0.06);
};

/**
 * A square of veneer, four squares wide, as RGBA.
 * @param {Timber} timber
 * @param {number} width
 * @param {"across" | "down"} direction
 */
export function paintVeneer(timber, width, direction) {
  const pixels = new Uint8ClampedArray(width * width * 4);
  for (let index = 0; index < width * width; index++) {
    const x = ((index % width) / width) * 4;
    const y = (Math.floor(index / width) / width) * 4;
    const depth = direction === "across" ? grain(x, y) : grain(y + 31, x + 17);
    pixels.set([...blend(timber.pale, timber.deep, depth), 255], index * 4);
  }
  return pixels;
}
