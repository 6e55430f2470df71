/** @typedef {[number, number, number]} Triple A point, a direction or a colour. */

/** @type {(from: number, to: number, amount: number) => number} */
export const mix = (from, to, amount) => from + (to - from) * amount;

/** @type {(value: number) => number} */
export const saturate = (value) => Math.min(1, Math.max(0, value));

/** @type {(from: Triple, to: Triple, amount: number) => Triple} */
export const blend = (from, to, amount) => [
  mix(from[0], to[0], amount),
  mix(from[1], to[1], amount),
  mix(from[2], to[2], amount),
];

/** @type {(point: Triple, direction: Triple, distance: number) => Triple} */
export const along = (point, direction, distance) => [
  point[0] + direction[0] * distance,
  point[1] + direction[1] * distance,
  point[2] + direction[2] * distance,
];

/** @type {(a: Triple, b: Triple) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(vector: Triple) => Triple} */
export const unit = (vector) => along([0, 0, 0], vector, 1 / Math.sqrt(dot(vector, vector)));

/** @type {(low: number, high: number, value: number) => number} */
export const smoothstep = (low, high, value) => {
  const t = saturate((value - low) / (high - low));
  return t * t * (3 - 2 * t);
};

/** @type {(x: number, y: number) => number} */
const lattice = (x, y) => {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
};

/**
 * Smooth, repeatable noise between 0 and 1, with features about one unit wide.
 * @type {(x: number, y: number) => number}
 */
export const noise = (x, y) => {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = smoothstep(0, 1, x - left);
  return mix(
    mix(lattice(left, top), lattice(left + 1, top), across),
    mix(lattice(left, top + 1), lattice(left + 1, top + 1), across),
    smoothstep(0, 1, y - top),
  );
};
