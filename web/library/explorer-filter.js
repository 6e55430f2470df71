// Whose games the explorer shows. It is remembered, since preparing for somebody takes days.

import { profilePreference, setProfilePreference } from "../learning/profile.js";

/**
 * @typedef {object} ExplorerFilter
 * @property {"played"} [source]
 * @property {string} [import]
 * @property {string} [name]
 * @property {string} [player] words of several names
 * @property {import("../protocol").Side} [color]
 * @property {string} [from]
 * @property {string} [to]
 */

/** @returns {ExplorerFilter} */
export const explorerFilter = () => profilePreference("explorer-filter", {});

/** @param {ExplorerFilter} filter */
export const setExplorerFilter = (filter) => setProfilePreference("explorer-filter", filter);

/** @returns {boolean} */
export const isExplorerOpen = () => profilePreference("explorer-open", false);

/** @param {boolean} isOpen */
export const setExplorerOpen = (isOpen) => setProfilePreference("explorer-open", isOpen);

/**
 * For a link to the analysis board: it will open with the explorer on these games.
 * @param {ExplorerFilter} filter
 */
export function prepareExplorer(filter) {
  setExplorerFilter(filter);
  setExplorerOpen(true);
}
