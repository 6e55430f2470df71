// The current profile's own mistakes, which come back as exercises.

import { withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { send } from "../../core/outbox.js";
import { localDay } from "../../core/time.js";
import { t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";

/** @import {MistakeView, PracticeOverview} from "../protocol" */

const learner = () => ({ profile: profileId(), day: localDay() });

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<PracticeOverview>}
 */
export function fetchPractice(signal) {
  return api("GET", withQuery("/api/practice", learner()), { signal });
}

/**
 * Those that are due, or any of one kind.
 * @param {string | undefined} kind
 * @param {AbortSignal} signal
 * @returns {Promise<MistakeView[]>}
 */
export function fetchSession(kind, signal) {
  return api("GET", withQuery("/api/practice/session", { ...learner(), kind }), { signal });
}

/**
 * @param {string} exercise
 * @param {boolean} solved at the first try, and with no hint
 */
export function noteAttempt(exercise, solved) {
  const path = `/api/practice/${exercise}/attempts`;
  send({ method: "POST", path, body: { ...learner(), solved }, what: t("practice-unsaved") });
}
