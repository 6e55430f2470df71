/** @type {import("../core/router.js").Route[]} */
export const routes = [{ path: "/m", load: () => import("./link-screen.js") }];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [{ path: "/m", label: "message-paste-menu", icon: "speech" }];
