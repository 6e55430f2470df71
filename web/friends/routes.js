/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/watch/:id", load: () => import("./giant.js") },
  { path: "/tabletop/:id", load: () => import("./tabletop.js") },
  { path: "/organise", load: () => import("./organiser.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [{ path: "/organise", label: "organiser-menu", icon: "trophy" }];
