// The remembered choices for a new game, and the call that creates one.

import { api } from "../core/api.js";
import { navigate } from "../core/router.js";
import { SIDES, otherSide } from "../game/sides.js";
import { handicapFen } from "../learning/handicap.js";
import { isByMessage } from "../messages/setup.js";
import { profileId, profilePreference, setProfilePreference } from "../learning/profile.js";
import { fetchProgress, progressIn } from "../progress/progress.js";
import { chosenRules } from "../rules/choice.js";

/** @import {Mode, NewGame, RulesView, Seats, Side, TimeControl} from "../protocol" */
/** @import {Handicap} from "../learning/handicap.js" */
/** @typedef {{minutes: number, increment: number}} Pace The increment is in seconds. */
/**
 * @typedef {object} ClockChoice
 * @property {"none" | "same" | "each"} kind
 * @property {Pace} white also both sides', where they have the same
 * @property {Pace} black
 */
/**
 * @typedef {object} Setup
 * @property {Mode} mode
 * @property {number} level
 * @property {boolean} atMyLevel puts the closest rival in place of `level`
 * @property {Side | "random"} colour
 * @property {ClockChoice} clock
 * @property {Record<Mode, Handicap>} handicaps Away from one screen, "white" stands for oneself.
 * @property {boolean} byMessage whether a link game is played by message, and not live
 * @property {string} name one's own, in link games
 * @property {Record<Side, string>} names at one screen
 */
/** @typedef {{variant: string, rules: Record<string, string>, fen?: string}} Start */

const PACE = { minutes: 10, increment: 5 };

/** @type {ClockChoice} */
export const NO_CLOCK = { kind: "none", white: PACE, black: PACE };

/** @type {Handicap} */
const EVEN = { side: "white", men: 0 };

/** @type {Setup} */
const FIRST_SETUP = {
  mode: "computer",
  level: 3,
  atMyLevel: false,
  colour: "white",
  clock: NO_CLOCK,
  handicaps: { computer: EVEN, link: EVEN, "one-screen": EVEN },
  byMessage: false,
  name: "",
  names: { white: "", black: "" },
};

/**
 * A copy that may be edited.
 * @returns {Setup}
 */
export function savedSetup() {
  return JSON.parse(JSON.stringify(profilePreference("setup", FIRST_SETUP)));
}

/** @param {Setup} setup */
export function saveSetup(setup) {
  void setProfilePreference("setup", setup);
}

/**
 * A game's rules, in the form that asks for them.
 * @param {{rules: RulesView}} game
 */
export function rulesOf({ rules }) {
  return { variant: rules.variant, rules: rules.house_rules };
}

/**
 * @param {Setup} setup
 * @param {Start} start
 * @returns {Promise<Seats>} of a game by message, only the id
 */
export async function createGame(setup, start) {
  const side = setup.colour === "random" ? SIDES[Math.floor(Math.random() * 2)] : setup.colour;
  if (isByMessage(setup)) {
    const own = { side, name: setup.name, profile: profileId() };
    const body = { ...(await withHandicap(start, setup, side)), ...own };
    return api("POST", "/api/letters/games", { body });
  }
  const level = await levelFor(setup, start.variant);
  const body = {
    ...(await withHandicap(start, setup, side)),
    ...seating({ ...setup, level }, side),
    clock: clockRequest(setup.clock, setup.mode === "one-screen"),
    paused: setup.mode !== "link" && setup.clock.kind !== "none",
    profile: profileId(),
  };
  return api("POST", "/api/games", { body });
}

/**
 * @param {Setup} setup
 * @param {string} variant
 */
export async function levelFor({ mode, level, atMyLevel }, variant) {
  if (mode !== "computer" || !atMyLevel) return level;
  return progressIn(await fetchProgress(), variant).closest_level;
}

/**
 * Starts a game against a rival, who is then the one that "Jugar" plays.
 * @param {number | "closest"} rival
 * @param {Start} [start]
 */
export async function challenge(rival, start = chosenRules()) {
  const choice = rival === "closest" ? { atMyLevel: true } : { atMyLevel: false, level: rival };
  /** @type {Setup} */
  const setup = { ...savedSetup(), mode: "computer", ...choice };
  const { id } = await createGame(setup, start);
  saveSetup(setup);
  await navigate(`/game/${id}`);
}

/**
 * @param {Start} start
 * @param {Setup} setup
 * @param {Side} side one's own
 * @returns {Promise<Start>}
 */
export async function withHandicap(start, { mode, handicaps }, side) {
  if (start.fen) return start;
  const { side: giver, men } = handicaps[mode];
  const isSwapped = mode !== "one-screen" && side === "black";
  const fen = await handicapFen(start, { men, side: isSwapped ? otherSide(giver) : giver });
  return { ...start, fen };
}

/**
 * @param {Setup} setup
 * @param {Side} side one's own
 * @returns {NewGame}
 */
function seating({ mode, level, name, names }, side) {
  if (mode === "one-screen") return { names: givenNames(names) };
  if (mode === "computer") return { [otherSide(side)]: { level } };
  return { [otherSide(side)]: "invite", names: givenNames({ [side]: name }) };
}

/** @param {Record<string, string>} names */
export function givenNames(names) {
  const trimmed = Object.entries(names).map(([side, name]) => [side, name.trim()]);
  return Object.fromEntries(trimmed.filter(([, name]) => name));
}

/**
 * @param {ClockChoice} clock
 * @param {boolean} mayDiffer
 */
export function clockRequest({ kind, white, black }, mayDiffer) {
  if (kind === "none") return undefined;
  if (kind === "each" && mayDiffer) return { white: control(white), black: control(black) };
  return control(white);
}

/** @type {(pace: Pace) => TimeControl} */
const control = ({ minutes, increment }) => ({
  initial_ms: Math.round(minutes * 60_000),
  increment_ms: Math.round(increment * 1000),
});
