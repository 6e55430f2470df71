// The message catalogue of the language in use.

/** @typedef {"es" | "en"} Language */
/** @typedef {string | Part[]} Message */
/** @typedef {{select: string, variants: {[key: string]: Message}, default: string}} Select */
/** @typedef {string | {var: string} | Select} Part */
/** @typedef {Record<string, string | number>} Arguments */

/** Each language under its own name, which is never translated. */
export const LANGUAGE_NAMES = { es: "Español", en: "English" };

/** @type {Language} */
let current = "es";
/** @type {Record<string, Message>} */
let catalogue = {};
let plurals = new Intl.PluralRules(current);

export function language() {
  return current;
}

export function hasCatalogue() {
  return Object.keys(catalogue).length > 0;
}

/**
 * The first language of ours that the browser asks for, else Spanish.
 * @returns {Language}
 */
export function browserLanguage() {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((code) => code === "es" || code === "en") ?? "es";
}

/**
 * @param {Language} code
 * @param {Record<string, Message>} messages
 */
export function useCatalogue(code, messages) {
  current = code;
  catalogue = messages;
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
}

/**
 * The message `id`, as plain text.
 * @param {string} id
 * @param {Arguments} [args]
 */
export function t(id, args = {}) {
  if (Object.hasOwn(catalogue, id)) return format(catalogue[id], args);
  console.error(`No message "${id}" in the "${current}" catalogue`);
  return id;
}

/**
 * @param {Message} message
 * @param {Arguments} args
 * @returns {string}
 */
function format(message, args) {
  if (typeof message === "string") return message;
  const texts = message.map((part) => {
    if (typeof part === "string") return part;
    if ("var" in part) return String(args[part.var] ?? "");
    return format(chooseVariant(part, args[part.select]), args);
  });
  return texts.join("");
}

/**
 * @param {Select} select
 * @param {string | number | undefined} value
 */
function chooseVariant({ variants, default: fallback }, value) {
  const keys = typeof value === "number" ? [String(value), plurals.select(value)] : [String(value)];
  return variants[keys.find((key) => Object.hasOwn(variants, key)) ?? fallback];
}
