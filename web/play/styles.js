import { loadStyles } from "../core/dom.js";
import { loadGameStyles } from "../game/layout.js";

export function loadPlayStyles() {
  return Promise.all([loadGameStyles(), loadStyles(new URL("./play.css", import.meta.url))]);
}
