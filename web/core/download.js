// Files and pictures that the application makes. In the phone app they have no address of their
// own, so they are fetched and handed over as blobs.

import { request } from "./api.js";
import { h } from "./dom.js";
import { isPhoneApp } from "./host.js";

/** Long enough for a browser to ask where a file goes. */
const BLOB_LIFE_MS = 10 * 60 * 1000;

/**
 * Saves what a call answers. A plain link to a path under `/api/` does this too.
 * @param {string} path
 * @param {string} [name] if the answer names no file
 */
export async function download(path, name = "") {
  // A served file may be far larger than a page can hold.
  if (!isPhoneApp) return save(path, name);
  const response = await request("GET", path);
  const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "");
  saveBlob(await response.blob(), named?.[1] ?? name);
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveBlob(blob, name) {
  const url = URL.createObjectURL(blob);
  save(url, name);
  setTimeout(() => URL.revokeObjectURL(url), BLOB_LIFE_MS);
}

/**
 * @param {string} url
 * @param {string} name
 */
function save(url, name) {
  h("a", { href: url, download: name }).click();
}

/** @type {WeakMap<HTMLImageElement, string>} */
const wanted = new WeakMap();

/**
 * Shows in `image` the picture that a call answers.
 * @param {HTMLImageElement} image
 * @param {string} path
 */
export function showPicture(image, path) {
  wanted.set(image, path);
  if (isPhoneApp) void fetchPicture(image, path);
  else image.src = path;
  return image;
}

/**
 * @param {HTMLImageElement} image
 * @param {string} path
 */
async function fetchPicture(image, path) {
  const blob = await request("GET", path).then(
    (response) => response.blob(),
    // Shown as a broken picture, as a server's would be.
    () => new Blob(),
  );
  if (wanted.get(image) !== path) return;
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
}
