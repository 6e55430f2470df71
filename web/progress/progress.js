// What the profile in use has achieved.

import { api } from "../core/api.js";
import { loadStyles } from "../core/dom.js";
import { profileId } from "../learning/profile.js";

/** @import {ProgressView, RewardView} from "./protocol" */

/** An ending does not wait longer than this to be announced. */
const REWARD_TIMEOUT_MS = 8000;

export const loadProgressStyles = () => loadStyles(new URL("./progress.css", import.meta.url));

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<ProgressView>}
 */
export const fetchProgress = (signal) =>
  api("GET", `/api/progress?profile=${profileId()}`, { signal });

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {Promise<RewardView | null>}
 */
export const fetchReward = (game, signal) =>
  api("GET", `/api/progress/games/${game}`, { signal, timeoutMs: REWARD_TIMEOUT_MS });

/**
 * @param {ProgressView} progress
 * @param {string} name
 */
export const progressIn = ({ variants }, name) =>
  variants.find(({ variant }) => variant === name) ?? variants[0];

/** @param {import("./protocol").Tally} tally */
export const gamesIn = ({ wins, draws, losses }) => wins + draws + losses;
