// The shape of a turned piece, and what a camera sees of it. A piece has radius 1; z points up.
import { along, smoothstep, unit } from "./maths.js";

/** @import { Triple } from "./maths.js" */
/** @typedef {(point: Triple) => number} Shape The distance to the nearest surface. */

const HEIGHT = 0.54;
const EDGE = 0.14;
/** The upper piece of a king sits a little askew, as a hand would leave it. */
const UPPER = { x: 0.03, y: 0.09, z: HEIGHT + 0.005 };

/** @type {(value: number, centre: number, width: number) => number} */
const bump = (value, centre, width) => Math.exp(-(((value - centre) / width) ** 2));

/** A broad rim, two beads and a shallow dish. @type {(radius: number) => number} */
const topFace = (radius) =>
  HEIGHT -
  0.05 * smoothstep(0.8, 0.7, radius) -
  0.03 * bump(radius, 0.73, 0.028) +
  0.035 * bump(radius, 0.645, 0.05) -
  0.025 * bump(radius, 0.555, 0.024) -
  0.035 * smoothstep(0.52, 0, radius);

/** @type {(x: number, y: number, z: number) => number} */
const disc = (x, y, z) => {
  const radius = Math.sqrt(x * x + y * y);
  const outward = radius - 1 + EDGE;
  const upward = Math.max(z - topFace(radius), -z) + EDGE;
  const outside = Math.sqrt(Math.max(outward, 0) ** 2 + Math.max(upward, 0) ** 2);
  return outside + Math.min(Math.max(outward, upward), 0) - EDGE;
};

/** @type {Record<"man" | "king", Shape>} */
export const SHAPES = {
  man: ([x, y, z]) => disc(x, y, z),
  king: ([x, y, z]) => Math.min(disc(x, y, z), disc(x - UPPER.x, y - UPPER.y, z - UPPER.z)),
};

/**
 * A point of the surface as seen from the centre of the disc that it belongs to.
 * @param {Triple} point
 * @returns {{x: number, y: number, z: number, upper: boolean}}
 */
export function onDisc([x, y, z]) {
  return z > UPPER.z
    ? { x: x - UPPER.x, y: y - UPPER.y, z: z - UPPER.z, upper: true }
    : { x, y, z, upper: false };
}

/**
 * Follows a ray until it meets the shape or the table.
 * @param {Shape} shape
 * @param {Triple} origin
 * @param {Triple} direction
 * @returns {{point: Triple, normal: Triple | null}} No normal on the table.
 */
export function trace(shape, origin, direction) {
  const toTable = -origin[2] / direction[2];
  for (let travelled = 0; travelled < toTable;) {
    const point = along(origin, direction, travelled);
    const distance = shape(point);
    if (distance < 0.0006) {
      /** @type {(axis: Triple) => number} */
      const slope = (axis) => shape(along(point, axis, 0.002)) - distance;
      return { point, normal: unit([slope([1, 0, 0]), slope([0, 1, 0]), slope([0, 0, 1])]) };
    }
    travelled += distance * 0.7;
  }
  return { point: along(origin, direction, toTable), normal: null };
}

/**
 * How much of the surroundings a point sees, from 0 in a crevice to 1.
 * @type {(shape: Shape, point: Triple, normal: Triple) => number}
 */
export const openness = (shape, point, normal) => {
  const reaches = [0.025, 0.06, 0.12, 0.2];
  const free = reaches.map((reach) =>
    Math.min(1, Math.max(0, shape(along(point, normal, reach))) / reach),
  );
  return free.reduce((sum, share) => sum + share) / reaches.length;
};
