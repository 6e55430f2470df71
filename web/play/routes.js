/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/", load: () => import("./home.js") },
  { path: "/game/:id", load: () => import("./game-screen.js") },
  { path: "/games", load: () => import("./my-games.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [
  { path: "/", label: "app-play", icon: "play" },
  { path: "/games", label: "games-title", icon: "list" },
];
