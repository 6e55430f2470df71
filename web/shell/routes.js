// Every screen and menu entry. Each area lists its own, and is loaded only when visited.

import * as coach from "../coach/routes.js";
import * as friends from "../friends/routes.js";
import * as learning from "../learning/routes.js";
import * as library from "../library/routes.js";
import * as play from "../play/routes.js";
import * as rules from "../rules/routes.js";
import * as tournaments from "../tournaments/routes.js";

const areas = [play, learning, coach, library, rules, friends, tournaments];

export const routes = areas.flatMap((area) => area.routes);
export const menu = areas.flatMap((area) => area.menu);
