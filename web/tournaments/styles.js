import { loadStyles } from "../core/dom.js";
import { loadPlayStyles } from "../play/styles.js";

export function loadTournamentStyles() {
  return Promise.all([
    loadPlayStyles(),
    loadStyles(new URL("./tournaments.css", import.meta.url)),
    loadStyles(new URL("./room.css", import.meta.url)),
    loadStyles(new URL("./paper.css", import.meta.url)),
  ]);
}
