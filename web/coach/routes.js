/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/analyses", load: () => import("./analysis/list-screen.js") },
  { path: "/analysis", load: () => import("./analysis/screen.js") },
  { path: "/analysis/:id", load: () => import("./analysis/screen.js") },
  { path: "/editor", load: () => import("./analysis/editor-screen.js") },
  { path: "/repertoire/:id/:side", load: () => import("./repertoire/drill-screen.js") },
  { path: "/review", load: () => import("./review/screen.js") },
  { path: "/review/mistakes", load: () => import("./review/mistakes-screen.js") },
  { path: "/practice", load: () => import("./practice/screen.js") },
  { path: "/puzzles", load: () => import("./puzzles/home-screen.js") },
  { path: "/puzzles/sheet", load: () => import("./puzzles/sheet-screen.js") },
  { path: "/puzzles/:id", load: () => import("./puzzles/screen.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [
  { path: "/puzzles", label: "puzzles-title", icon: "puzzle" },
  { path: "/analyses", label: "analysis-title", icon: "search" },
];
