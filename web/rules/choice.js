// The rules that this browser plays by, and how to name any rules.

import { api } from "../core/api.js";
import { onPreference, preference, setPreference } from "../core/preferences.js";
import { onThisScreen } from "../core/router.js";
import { t } from "../i18n.js";

/** @typedef {{variant: string, rules: Record<string, string>}} RulesChoice */

/** Each variant keeps its own house rules: a family's short king must not spoil the club's game. */
const PREFERENCE = "rules";
/** @type {{variant: string, houseRules: Record<string, Record<string, string> | undefined>}} */
const NOTHING_CHOSEN = { variant: "deluxe", houseRules: {} };

/**
 * The rules for the next game, or those last chosen for some variant.
 * @param {string} [variant]
 * @returns {RulesChoice}
 */
export function chosenRules(variant) {
  const stored = preference(PREFERENCE, NOTHING_CHOSEN);
  const name = variant ?? stored.variant;
  return { variant: name, rules: stored.houseRules[name] ?? {} };
}

/** @param {RulesChoice} choice */
export function setChosenRules({ variant, rules }) {
  const { houseRules } = preference(PREFERENCE, NOTHING_CHOSEN);
  return setPreference(PREFERENCE, { variant, houseRules: { ...houseRules, [variant]: rules } });
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onRulesChosen(listener, signal) {
  onPreference(PREFERENCE, listener, signal);
}

/**
 * The board, the start and every house rule's standing under some rules.
 * @param {RulesChoice} choice
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("../protocol.js").RulesOptions>}
 */
export function fetchRules(choice, signal) {
  return api("POST", "/api/rules", { body: choice, signal });
}

/**
 * The house rules in an address. Whatever else it has gathered, such as `fbclid`, is left out.
 * @param {URLSearchParams} query
 * @param {string} variant
 * @param {AbortSignal} [signal]
 * @returns {Promise<RulesChoice>}
 */
export async function rulesIn(query, variant, signal) {
  const { options } = await fetchRules({ variant, rules: {} }, signal);
  const known = [...query].filter(([name]) => options.some(({ key }) => key === name));
  return { variant, rules: Object.fromEntries(known) };
}

/** A few words for each house rule. @param {RulesChoice["rules"]} rules */
export function houseRuleLabels(rules) {
  return Object.entries(rules).map(([key, value]) => t(`guide-tag-${key}`, { value }));
}

/** "Deluxe · con soplo". @param {RulesChoice} choice */
export function rulesLabel({ variant, rules }) {
  return [t(`variant-${variant}`), ...houseRuleLabels(rules)].join(" · ");
}

/** The address of the page that describes these rules. @param {RulesChoice} choice */
export function rulesHref({ variant, rules }) {
  const query = String(new URLSearchParams(rules));
  return `/rules/${variant}${query && `?${query}`}`;
}

/** Lets the player change the chosen rules in a dialog, and resolves when it closes. */
export async function chooseRules() {
  const { openRulesDialog } = await onThisScreen(import("./dialog.js"));
  await openRulesDialog();
}
