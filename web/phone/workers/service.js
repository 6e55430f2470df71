// The service worker. It only caches: one whole version, from which it serves every page.
// The build puts `VERSION` and `FILES` before this text.

/* global VERSION, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PREFIX = `damas ${FOLDER} `;
const CACHE = PREFIX + VERSION;
/** The copy among this version's files. The one outside may be another version's by now. */
const PAGE = `${VERSION}/phone/page.txt`;

/** @param {string} address */
function isPage(address) {
  return [FOLDER, `${FOLDER}index.html`].includes(address.replace(/[?#].*/s, ""));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

/** @param {Request} request */
async function answer(request) {
  const wantsPage = request.mode === "navigate" && isPage(request.url);
  const options = { cacheName: CACHE, ignoreVary: true };
  const kept = await caches.match(wantsPage ? PAGE : request, options);
  if (!kept) return fetch(request);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return wantsPage ? new Response(kept.body, { headers }) : kept;
}

// A tab asks a waiting version to take over, and hears whether it will.
worker.addEventListener("message", (event) => event.waitUntil(considerUpdate(event.ports[0])));

/** @param {MessagePort} asker */
async function considerUpdate(asker) {
  // Another tab may be in the middle of a game, and would lose its files.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => isPage(tab.url)).length <= 1;
  asker.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}
