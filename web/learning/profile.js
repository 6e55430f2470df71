// Who is playing in this browser. The first profile's id is the empty text, and it always exists.

import { api } from "../core/api.js";
import { send } from "../core/outbox.js";
import { preference, setPreference, shapedLike } from "../core/preferences.js";
import { t } from "../i18n.js";

/** @import { ProfileView } from "./protocol.js" */

const CURRENT = "profile";
const SETTINGS = "profile-settings";

/** @type {Promise<ProfileView[]> | undefined} */
let known;

export const profileId = () => preference(CURRENT, "");

/** @returns {Record<string, Record<string, unknown> | undefined>} */
const settings = () => preference(SETTINGS, {});

/**
 * Like `preference`, but each profile has its own.
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function profilePreference(key, fallback) {
  return shapedLike(fallback, settings()[profileId()]?.[key]);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function setProfilePreference(key, value) {
  const own = { ...settings()[profileId()], [key]: value };
  return setPreference(SETTINGS, { ...settings(), [profileId()]: own });
}

/** @param {string} id */
export const useProfile = (id) => setPreference(CURRENT, id);

/** Asks the server afresh, since another tab may have changed them. */
export function fetchProfiles() {
  return remember(api("GET", "/api/profiles"));
}

/** The profiles as last fetched. */
export const knownProfiles = () => known ?? fetchProfiles();

/** @param {ProfileView[]} profiles */
export const currentOf = (profiles) => profiles.find(({ id }) => id === profileId()) ?? profiles[0];

/** @param {ProfileView} profile */
export const profileName = ({ name }) => name ?? t("profile-unnamed");

/** Adds a profile and starts to use it. @param {string} name */
export async function addProfile(name) {
  /** @type {ProfileView} */
  const added = await api("POST", "/api/profiles", { body: { name } });
  await fetchProfiles();
  useProfile(added.id);
}

/**
 * @param {string} profile
 * @param {string} name
 */
export async function renameProfile(profile, name) {
  await api("PUT", "/api/profiles", { body: { profile, name } });
  await fetchProfiles();
}

/** @param {string} profile */
export async function deleteProfile(profile) {
  await api("DELETE", `/api/profiles/${profile}`);
  const kept = Object.entries(settings()).filter(([id]) => id !== profile);
  setPreference(SETTINGS, Object.fromEntries(kept));
  await fetchProfiles();
}

/** Records a lesson, and gives all that the profile has finished. @param {string} lesson */
export async function finishLesson(lesson) {
  const path = `/api/lessons/${lesson}/done`;
  send({ method: "POST", path, body: { profile: profileId() }, what: t("outbox-lesson") });
  // The praise must not wait for the network.
  const profiles = await knownProfiles().catch(() => []);
  const lessons = currentOf(profiles)?.lessons ?? [];
  if (!lessons.includes(lesson)) lessons.push(lesson);
  return lessons;
}

/** @param {Promise<ProfileView[]>} listing */
function remember(listing) {
  known = listing.then(
    (profiles) => {
      // The profile in use may just have been deleted, here or in another tab.
      if (currentOf(profiles).id !== profileId()) useProfile("");
      return profiles;
    },
    (error) => {
      known = undefined;
      throw error;
    },
  );
  return known;
}

// A game begun under a profile that another tab has deleted would be in nobody's list.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && profileId() !== "") fetchProfiles().catch(() => {});
});
