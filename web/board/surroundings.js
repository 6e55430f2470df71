// All that boards need from the page around them. Until they are told, they are wordless and silent.

/**
 * @typedef {object} Surroundings
 * @property {(id: string, values?: Record<string, string | number>) => string} words a `board-*` message
 * @property {() => boolean} wantsSound
 * @property {() => boolean} wantsVibration
 */

/** @type {Surroundings} */
export const surroundings = {
  words: () => "",
  wantsSound: () => false,
  wantsVibration: () => false,
};

/** @param {Partial<Surroundings>} given */
export function setSurroundings(given) {
  Object.assign(surroundings, given);
}

/** @type {Surroundings["words"]} */
export const t = (id, values) => surroundings.words(id, values);
