import { h } from "../core/dom.js";

export function logo() {
  return h("img", { src: new URL("./logo.svg", import.meta.url), alt: "" });
}
