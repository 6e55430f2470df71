// How medals look.

import { h, svg } from "../core/dom.js";
import { t } from "../i18n.js";
import { icon } from "../ui/icons.js";

/** A ribbon's hue, and an icon or a few letters. @type {Record<string, [number, import("../ui/icons.js").IconName | {text: string}]>} */
const FACES = {
  "first-game": [150, "flag"],
  "first-win": [150, "trophy"],
  crown: [280, "crown"],
  double: [4, { text: "×2" }],
  triple: [4, { text: "×3" }],
  quadruple: [4, { text: "×4" }],
  "king-hunter": [280, "search"],
  "crowning-capture": [280, "bolt"],
  "three-kings": [280, { text: "III" }],
  shot: [4, "gift"],
  huff: [190, "wind"],
  block: [215, "lock"],
  comeback: [215, "chart"],
  fortress: [215, "home"],
  rout: [215, "check"],
  "second-mover": [150, { text: "2" }],
  clock: [150, "clock"],
  together: [190, "people"],
  traveller: [190, "grid"],
  halfway: [330, { text: "5" }],
  summit: [330, { text: "8" }],
  student: [25, "lesson"],
  solver: [25, "puzzle"],
};

const NOTCHES = 20;
const RIM = Array.from({ length: 2 * NOTCHES }, (_, index) => {
  const [angle, radius] = [(Math.PI * index) / NOTCHES, index % 2 ? 21 : 23.5];
  return `${24 + radius * Math.sin(angle)},${24 + radius * Math.cos(angle)}`;
}).join(" ");

/** @param {string} id */
export const medalName = (id) => t(`medal-${id}`);

/** 1em wide. @param {string} id */
export function medal(id) {
  const [hue, mark] = FACES[id];
  return h(
    "span",
    { class: "medal", style: { "--hue": hue }, "aria-hidden": true },
    svg(
      "svg",
      { viewBox: "0 0 48 60" },
      svg("path", { class: "ribbon", d: "M11 36 5 56l8-3 5 7 6-19 6 19 5-7 8 3-6-20z" }),
      svg("polygon", { class: "rim", points: RIM }),
    ),
    h("span", {}, typeof mark === "string" ? icon(mark) : mark.text),
  );
}
