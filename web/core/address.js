// The app's own paths, such as `/library?player=x`, and the addresses at which a browser shows them.
//
// A server answers at every path. A static host has only the app's one page, perhaps in a folder,
// so there the path rides in the query: `/damas/?/library?player=x`.

const page = document.documentElement.dataset.host === "phone" ? location.pathname : null;
const folder = page?.replace(/index\.html$/, "");

/**
 * What a link to one of the app's paths must say.
 * @param {string} path
 */
export function addressOf(path) {
  if (!folder) return path;
  return path === "/" || path.startsWith("/#") ? folder + path.slice(1) : `${folder}?${path}`;
}

/**
 * The path, query and hash that an address stands for, or `null` if it is not the app's.
 * @param {Pick<URL, "origin" | "pathname" | "search" | "hash">} address
 */
export function placeOf({ origin, pathname, search, hash }) {
  if (origin !== location.origin) return null;
  if (!folder) return new URL(origin + pathname + search + hash);
  if (pathname !== folder && pathname !== page) return null;
  return new URL(origin + (search.startsWith("?/") ? search.slice(1) : "/") + hash);
}

/** Where in the app the player is. */
export function here() {
  return /** @type {URL} */ (placeOf(location));
}

/**
 * Changes the address without changing the screen.
 * @param {string} path
 */
export function replaceAddress(path) {
  history.replaceState(history.state, "", addressOf(path));
}

/**
 * The whole address of a path, to hand to somebody else.
 * @param {string} path
 */
export function absoluteUrl(path) {
  return location.origin + addressOf(path);
}

/**
 * Leaves out the parameters that are undefined.
 * @param {string} path
 * @param {Record<string, string | number | boolean | undefined>} parameters
 */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const query = String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
  return query ? `${path}?${query}` : path;
}
