/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/rules/house", load: () => import("./house-screen.js") },
  { path: "/rules/variants", load: () => import("./variants-screen.js") },
  { path: "/rules/:variant", load: () => import("./page.js") },
  { path: "/rules", load: () => import("./page.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [{ path: "/rules", label: "guide-menu", icon: "book" }];
