/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/library", load: () => import("./library-screen.js") },
  { path: "/library/search", load: () => import("./search-screen.js") },
  { path: "/library/player", load: () => import("./player-screen.js") },
  { path: "/library/:id", load: () => import("./viewer.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [{ path: "/library", label: "library-title", icon: "folder" }];
