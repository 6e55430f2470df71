// Lights and varnishes a turned piece. The picture is 1.25 squares wide, to leave room for the shadow.
import { onDisc, openness, SHAPES, trace } from "./lathe.js";
import { along, blend, dot, mix, saturate, smoothstep, unit } from "./maths.js";
import { grain } from "./wood.js";

/** @import { Triple } from "./maths.js" */
/** @import { Timber } from "./wood.js" */
/** @typedef {Timber & {shade: Triple, gloss: number, inlay: Triple, band?: Triple}} Finish */

const TILT = 0.52;
const HALF_VIEW = 1.25 / 2 / 0.425;
const SAMPLES = 2;
/** @type {Triple} */
const TO_CAMERA = [0, -Math.sin(TILT), Math.cos(TILT)];
/** @type {Triple} */
const SCREEN_UP = [0, Math.cos(TILT), Math.sin(TILT)];
const LAMP = unit([-0.55, 0.25, 0.8]);
const WINDOW = unit([-0.4, -0.85, 0.2]);
const LAMP_GLINT = unit(along(LAMP, TO_CAMERA, 1));
const WINDOW_GLINT = unit(along(WINDOW, TO_CAMERA, 0.15));

/** Whether a point of the dish lies in the crown. @type {(x: number, y: number) => boolean} */
const inCrown = (x, y) => {
  const side = Math.abs(x);
  const pearl = Math.min(Math.hypot(side, y - 0.31), Math.hypot(side - 0.35, y - 0.19)) < 0.062;
  const band = side < 0.27 && y > -0.3 && y < -0.215;
  const outline = Math.max(0.3 - side * 1.9, -0.02 + (side - 0.17) * 1.15);
  return pearl || band || (y > -0.175 && y < outline && side < 0.27 + (y + 0.175) * 0.23);
};

/** @type {(finish: Finish, point: Triple, normal: Triple, open: number) => Triple} */
const varnish = (finish, point, normal, open) => {
  const { x, y, z, upper } = onDisc(point);
  const turn = upper ? -0.5 : 0.45;
  const lengthwise = x * Math.cos(turn) + y * Math.sin(turn);
  const crosswise = y * Math.cos(turn) - x * Math.sin(turn) + z * 0.8;
  let color = blend(finish.pale, finish.deep, grain(lengthwise * 0.5 + 5, crosswise * 0.5 + 3));
  if (finish.band && z > 0.4) {
    const fromBand = Math.abs(Math.hypot(x, y) - 0.645);
    color = blend(color, finish.band, smoothstep(0.06, 0.045, fromBand));
  }
  if (upper && inCrown(x, y)) {
    color = blend(finish.inlay, [255, 240, 190], saturate(0.12 + y * 0.5 - x * 0.35));
  } else if (upper && inCrown(x - 0.012, y + 0.022)) {
    color = blend(color, finish.shade, 0.8);
  }
  const lamp = saturate(dot(normal, LAMP));
  const light = (0.2 + 0.82 * lamp + 0.42 * saturate(dot(normal, WINDOW))) * open ** 1.6;
  const foot = mix(0.45, 1, smoothstep(0.02, 0.2, z));
  const lit = blend(finish.shade, color, Math.min(1.06, light * foot));
  const glint = saturate(dot(normal, LAMP_GLINT));
  const shine =
    0.75 * glint ** 70 + 0.2 * glint ** 9 + 0.46 * saturate(dot(normal, WINDOW_GLINT)) ** 9;
  return blend(lit, [255, 246, 230], saturate(shine * finish.gloss * open * foot));
};

/** The shadow's opacity at a point of the table. @type {(point: Triple, height: number) => number} */
const shadow = ([x, y], height) => {
  const contact = smoothstep(1.13, 0.9, Math.hypot(x, y + 0.02));
  const cast = smoothstep(1.3, 0.72, Math.hypot(x - 0.13 * height, y + 0.09 * height));
  return 1 - (1 - 0.6 * contact) * (1 - 0.55 * cast);
};

/**
 * A piece as RGBA.
 * @param {Finish} finish
 * @param {"man" | "king"} role
 * @param {number} width
 */
export function paintPiece(finish, role, width) {
  const shape = SHAPES[role];
  const centreHeight = role === "king" ? 0.6 : 0.22;
  const view = along([0, 0, 0], TO_CAMERA, -1);

  /** @type {(column: number, row: number) => [Triple, number]} */
  const sample = (column, row) => {
    const across = along([0, 0, centreHeight], [1, 0, 0], ((column / width) * 2 - 1) * HALF_VIEW);
    const onFilm = along(across, SCREEN_UP, (1 - (row / width) * 2) * HALF_VIEW);
    const { point, normal } = trace(shape, along(onFilm, TO_CAMERA, 3), view);
    if (!normal) return [[22, 10, 2], shadow(point, role === "king" ? 1.4 : 1)];
    return [varnish(finish, point, normal, openness(shape, point, normal)), 1];
  };

  const pixels = new Uint8ClampedArray(width * width * 4);
  for (let index = 0; index < width * width; index++) {
    /** @type {Triple} */
    let sum = [0, 0, 0];
    let cover = 0;
    for (let part = 0; part < SAMPLES ** 2; part++) {
      const [color, opacity] = sample(
        (index % width) + ((part % SAMPLES) + 0.5) / SAMPLES,
        Math.floor(index / width) + (Math.floor(part / SAMPLES) + 0.5) / SAMPLES,
      );
      sum = along(sum, color, opacity);
      cover += opacity;
    }
    pixels.set(
      [...sum.map((channel) => channel / (cover || 1)), (255 * cover) / SAMPLES ** 2],
      index * 4,
    );
  }
  return pixels;
}
