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

/** How much vein a slab has at a point. @type {(x: number, y: number) => number} */
const veining = (x, y) => {
  /** @type {(scale: number, shift: number) => number} */
  const clouds = (scale, shift) =>
    [1, 2, 4, 8, 16].reduce((sum, k) => sum + noise(x * scale * k + shift, y * scale * k) / k, 0);
  /** @type {(phase: number, sharpness: number) => number} */
  const vein = (phase, sharpness) => (1 - Math.abs(Math.sin(phase))) ** sharpness;
  const broad = vein(x * 1.3 + y * 1.9 + 3.4 * clouds(0.8, 0), 7) * noise(x + 50, y);
  const fine = vein(x * 3.1 - y * 1.2 + 5 * clouds(1.1, 30), 22);
  return saturate(0.6 * broad + 0.28 * fine + 0.22 * clouds(1.6, 70) - 0.12);
};

/**
 * A square of veneer, four squares wide, as RGBA.
 * @param {Timber} timber
 * @param {number} width
 * @param {"across" | "down"} direction
 */
export function paintVeneer(timber, width, direction) {
  return paintSheet(
    timber,
    width,
    direction === "across" ? grain : (x, y) => grain(y + 31, x + 17),
  );
}

/** The same in stone. @type {(stone: Timber, width: number) => Uint8ClampedArray} */
export const paintMarble = (stone, width) => paintSheet(stone, width, veining);

/**
 * @param {Timber} colours
 * @param {number} width
 * @param {(x: number, y: number) => number} depthAt
 */
function paintSheet({ pale, deep }, width, depthAt) {
  const pixels = new Uint8ClampedArray(width * width * 4);
  for (let index = 0; index < width * width; index++) {
    const x = ((index % width) / width) * 4;
    const y = (Math.floor(index / width) / width) * 4;
    pixels.set([...blend(pale, deep, depthAt(x, y)), 255], index * 4);
  }
  return pixels;
}
