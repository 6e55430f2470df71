/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/learn", load: () => import("./courses-screen.js") },
  { path: "/learn/:lesson", load: () => import("./lesson-screen.js") },
  { path: "/learn/endgame/:lesson", load: () => import("./endgame-screen.js") },
  { path: "/profiles", load: () => import("./profiles-screen.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [{ path: "/learn", label: "learn-menu", icon: "lesson" }];
