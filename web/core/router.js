// Shows the screen that the address names, without reloading the page.

import { ignoreStrayTaps } from "../ui/double-tap.js";
import { reportFailure } from "../ui/toast.js";
import { addressOf, here, placeOf, replaceAddress } from "./address.js";
import { isAbort } from "./api.js";
import { h } from "./dom.js";
import { download } from "./download.js";
import { bookmarkFocus } from "./focus.js";
import { catchUp } from "./outbox.js";

/**
 * @typedef {object} Screen What a screen's `show` is given.
 * @property {HTMLElement} root an empty element in the page, the screen's own
 * @property {Record<string, string>} params the path's `:name` parts
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the screen is left
 * @property {(title: string) => void} setTitle
 */
/** @typedef {{show: (screen: Screen) => void | Promise<void>}} ScreenModule */
/** @typedef {{path: string, load: () => Promise<ScreenModule>}} Route */
/** @typedef {{path: string, label: string, icon: import("../ui/icons.js").IconName}} MenuEntry */
/**
 * @typedef {object} RouterOptions
 * @property {Route[]} routes
 * @property {HTMLElement} outlet
 * @property {(screen: Screen, error?: unknown) => void} showFailure with no error, an unknown path
 * @property {() => void} onChange
 */

const PRODUCT = "Damas Gigantes Deluxe";

/** @type {RouterOptions} */
let router;
let leaving = new AbortController();

/** @param {RouterOptions} options */
export function startRouter(options) {
  router = options;
  addEventListener("popstate", () => refresh());
  document.addEventListener("click", followLink);
  ignoreStrayTaps();
  return refresh();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 */
export async function navigate(path, { replace = false } = {}) {
  const isSame = path === here().pathname + here().search;
  if (replace || isSame) replaceAddress(path);
  else history.pushState(null, "", addressOf(path));
  scrollTo(0, 0);
  router.outlet.focus({ preventScroll: true });
  await refresh();
}

/** Builds the current screen afresh. */
export async function refresh() {
  leaving.abort();
  // Only now, since a dialog that has just closed has given the focus back.
  const restoreFocus = bookmarkFocus();
  leaving = new AbortController();
  const { signal } = leaving;
  const match = matchRoute(here().pathname);
  /** @type {Screen} */
  const screen = {
    root: h("div", { class: "screen" }),
    params: match?.params ?? {},
    query: here().searchParams,
    signal,
    setTitle: (title) => {
      if (!signal.aborted) document.title = `${title} · ${PRODUCT}`;
    },
  };
  document.title = PRODUCT;
  router.onChange();
  try {
    const [module] = await Promise.all([match?.route.load(), catchUp()]);
    if (signal.aborted) return;
    router.outlet.replaceChildren(screen.root);
    if (module) await module.show(screen);
    else router.showFailure(screen);
  } catch (error) {
    if (signal.aborted || isAbort(error)) return;
    screen.root = h("div", { class: "screen" });
    router.outlet.replaceChildren(screen.root);
    router.showFailure(screen, error);
  }
  if (!signal.aborted) restoreFocus();
}

/** The signal of the screen now shown, for what floats above it. */
export function screenSignal() {
  return leaving.signal;
}

/**
 * Aborts if the screen is left first, so that a dialog on a slow network opens over no other.
 * @template Loaded
 * @param {Promise<Loaded>} loading
 */
export async function onThisScreen(loading) {
  const { signal } = leaving;
  const loaded = await loading;
  signal.throwIfAborted();
  return loaded;
}

/** @param {string} path */
function matchRoute(path) {
  const parts = path.split("/").filter(Boolean);
  for (const route of router.routes) {
    const pattern = route.path.split("/").filter(Boolean);
    const fits = pattern.every((part, index) => part.startsWith(":") || part === parts[index]);
    if (!fits || pattern.length !== parts.length) continue;
    const named = pattern.flatMap((part, index) =>
      part.startsWith(":") ? [[part.slice(1), parts[index]]] : [],
    );
    return { route, params: Object.fromEntries(named) };
  }
  return null;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented) return;
  if (link.origin === location.origin && link.pathname.startsWith("/api/")) {
    event.preventDefault();
    return void download(link.pathname + link.search, link.download).catch(reportFailure);
  }
  const place = placeOf(link);
  if (!place || wantsNewTab || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(place.pathname + place.search + place.hash);
}
