/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/rivals", load: () => import("./ladder-screen.js") },
  { path: "/progress", load: () => import("./progress-screen.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [
  { path: "/rivals", label: "rivals-title", icon: "crown" },
  { path: "/progress", label: "progress-menu", icon: "chart" },
];
