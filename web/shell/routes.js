// Every screen and menu entry. Each area lists its own, and is loaded only when visited.

import * as coach from "../coach/routes.js";
import * as friends from "../friends/routes.js";
import * as keeping from "../keeping/routes.js";
import * as learning from "../learning/routes.js";
import * as library from "../library/routes.js";
import * as messages from "../messages/routes.js";
import * as play from "../play/routes.js";
import * as progress from "../progress/routes.js";
import * as rules from "../rules/routes.js";
import * as tournaments from "../tournaments/routes.js";

const areas = [
  play,
  progress,
  learning,
  coach,
  library,
  rules,
  friends,
  messages,
  tournaments,
  keeping,
];

export const routes = areas.flatMap((area) => area.routes);

/** What a child is shown. Every other entry is folded away under "Más". */
const MAIN_PATHS = ["/", "/rivals", "/learn", "/puzzles", "/progress", "/games", "/rules"];

const entries = areas.flatMap((area) => area.menu);
export const mainMenu = MAIN_PATHS.flatMap((main) => entries.filter(({ path }) => path === main));
export const furtherMenu = entries.filter((entry) => !mainMenu.includes(entry));
