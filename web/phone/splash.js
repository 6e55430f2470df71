// The board, while the application that could say more is on its way.

import { createDiagram } from "../board/diagram.js";
import { h } from "../core/dom.js";
import { words } from "./obstacles.js";
import { START } from "./start.js";

export function showSplash() {
  const status = h("p", { class: "muted", role: "status" }, words("loading"));
  const splash = h("div", { class: "splash" }, createDiagram(START), status);
  document.getElementById("screen")?.append(splash);
}
