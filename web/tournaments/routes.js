/** @type {import("../core/router.js").Route[]} */
export const routes = [
  { path: "/organise", load: () => import("./list-screen.js") },
  { path: "/organise/new", load: () => import("./new-screen.js") },
  { path: "/organise/:id", load: () => import("./desk-screen.js") },
  { path: "/tournament/:id", load: () => import("./room-screen.js") },
];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [{ path: "/organise", label: "organiser-menu", icon: "trophy" }];
