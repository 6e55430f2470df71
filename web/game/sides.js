/** @import {Side} from "../protocol" */

/** @type {readonly Side[]} */
export const SIDES = ["white", "black"];

/**
 * @param {Side} side
 * @returns {Side}
 */
export function otherSide(side) {
  return side === "white" ? "black" : "white";
}
