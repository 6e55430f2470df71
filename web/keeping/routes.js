/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/data", load: () => import("./archive-screen.js") },
  { path: "/recover", load: () => import("./recovery-screen.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [];
