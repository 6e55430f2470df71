/** @type {import("../core/router.js").Route[]} */
export const routes = [];

/** @type {import("../core/router.js").MenuEntry[]} */
export const menu = [];
