// Saving all that this browser has, and taking in what has just been added to it.

import { api } from "../core/api.js";
import { loadStyles } from "../core/dom.js";
import { download } from "../core/download.js";
import { catchUp } from "../core/outbox.js";
import { loadPreferences, setPreference } from "../core/preferences.js";
import { fetchProfiles } from "../learning/profile.js";

/** When the player last saved the file, or put off doing so. */
export const ATTENDED_AT = "archive-attended-at";

export const loadKeepingStyles = () => loadStyles(new URL("./keeping.css", import.meta.url));

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./protocol.js").Contents>}
 */
export const fetchBelongings = (signal) => api("GET", "/api/archive/contents", { signal });

export async function saveArchive() {
  await catchUp();
  // A served download that fails shows nothing in the page, so first see that it can work.
  await fetchBelongings();
  await download("/api/archive");
  setPreference(ATTENDED_AT, Date.now());
}

export function takeInChanges() {
  return Promise.all([fetchProfiles(), loadPreferences()]);
}
