/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/watch/:id", load: () => import("./giant.js") },
  { path: "/tv", load: () => import("./television-screen.js") },
  { path: "/tv/:code", load: () => import("./television-screen.js") },
  { path: "/tabletop/:id", load: () => import("./tabletop.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [];
