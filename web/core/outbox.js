// The way to write whatever a screen shows as done before the application has answered.
//
// A write is noted in the browser's own storage, sent until it is answered, and sent again at the
// next start if the page closed first. It may therefore arrive twice, and must be safe to repeat.

import { t } from "../i18n.js";
import { toast } from "../ui/toast.js";
import { addressOf } from "./address.js";
import { ApiError, api, describeError } from "./api.js";
import { randomId } from "./random-id.js";
import { ANSWER_MS, hurry, persevere, rest } from "./retry.js";
import { sleep } from "./time.js";

/**
 * @typedef {object} Write Those to one path arrive in the order in which they were made.
 * @property {string} method
 * @property {string} path
 * @property {unknown} [body]
 * @property {string} [token]
 * @property {string} what names it to the player: "tu jugada"
 * @property {string} [topic] replaces a waiting write to the same path with the same topic
 * @property {number} [quietMs] how long to wait for such a replacement
 * @property {string[]} [harmless] codes of refusals that mean "done already", and answer `null`
 * @property {boolean} [isUrgent] a server that is there and cannot store it is not asked again
 */
/** @typedef {{id: string, at: number, write: Write}} Note */
/** @typedef {{resolve: (answer: any) => void, reject: (error: unknown) => void}} Waiter */
/** @typedef {Note & {isNoted: boolean, waiters: Set<Waiter>}} Letter */

/** Several copies of the phone app may share an origin, and so its storage. */
const PREFIX = `outbox ${addressOf("/")} `;
/** The slowest upload that is given time to finish, in characters a millisecond. */
const SLOWEST_UPLOAD = 20;
const CATCH_UP_MS = 1000;

/** By path. The first of each is being sent. @type {Map<string, Letter[]>} */
const queues = new Map();
/** @type {Set<Promise<void>>} */
const rounds = new Set();
let lastAt = 0;

/**
 * Sees a write through, and tells the player if it is refused.
 * @param {Write} write
 */
export function send(write) {
  enqueue(noteDown(write));
}

/**
 * Like {@link send}, with the answer or the refusal for the caller until `signal` aborts. That
 * rejects the promise, and the write goes on.
 * @param {Write} write
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export function deliver(write, signal) {
  const letter = noteDown(write);
  const answer = new Promise((resolve, reject) => {
    const waiter = { resolve, reject };
    const leave = () => {
      for (const { waiters } of queues.get(write.path) ?? []) waiters.delete(waiter);
      reject(signal.reason);
    };
    if (signal.aborted) return leave();
    letter.waiters.add(waiter);
    signal.addEventListener("abort", leave);
  });
  enqueue(letter);
  return answer;
}

/**
 * The bodies that have yet to reach a path, from any tab, oldest first.
 * @param {string} path
 * @returns {any[]}
 */
export function waitingBodies(path) {
  const unnoted = queues.get(path)?.filter(({ isNoted }) => !isNoted) ?? [];
  const notes = [...storedNotes().filter(({ write }) => write.path === path), ...unnoted];
  return notes.map(({ write }) => write.body);
}

/** Resolves once this page has nothing left to send. */
async function whenDelivered() {
  while (rounds.size > 0) await Promise.all(rounds);
}

/** Gives what is waiting a moment to arrive, so that the next screen shows it. */
export async function catchUp() {
  if (rounds.size === 0) return;
  hurry();
  await Promise.race([whenDelivered(), sleep(CATCH_UP_MS)]);
}

/** Takes up what earlier pages left unsent. */
export function resumeDeliveries() {
  const own = new Set([...queues.values()].flat().map(({ id }) => id));
  for (const note of storedNotes()) {
    if (!own.has(note.id)) enqueue({ ...note, isNoted: true, waiters: new Set() });
  }
}

/** @param {Note} note */
const keyOf = ({ id, write }) => `${PREFIX}${write.path} ${write.topic ?? id}`;

/**
 * @param {Write} write
 * @returns {Letter}
 */
function noteDown(write) {
  lastAt = Math.max(lastAt + 1, Date.now());
  const text = JSON.stringify({ id: randomId(), at: lastAt, write });
  // A copy, since the caller may go on changing the body.
  const letter = { ...JSON.parse(text), isNoted: false, waiters: new Set() };
  try {
    // First, so that a note that does not fit leaves no older one to be sent after it.
    localStorage.removeItem(keyOf(letter));
    localStorage.setItem(keyOf(letter), text);
    letter.isNoted = true;
  } catch {
    // The storage is full or forbidden: the write lasts as long as the page.
  }
  return letter;
}

/** @returns {Note[]} */
function storedNotes() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => JSON.parse(localStorage[key])).sort((a, b) => a.at - b.at);
  } catch {
    return [];
  }
}

/**
 * Whether another tab has neither delivered nor replaced it.
 * @param {Letter} letter
 */
function isStillNoted(letter) {
  return letter.isNoted && JSON.parse(localStorage.getItem(keyOf(letter)) ?? "{}").id === letter.id;
}

/** @param {Letter} letter */
function enqueue(letter) {
  const { path } = letter.write;
  const queue = queues.get(path);
  if (queue) {
    queue.push(letter);
    // What is ahead may be resting after a failure that has passed.
    if (!letter.write.quietMs) hurry();
    return;
  }
  queues.set(path, [letter]);
  const round = empty(path).finally(() => rounds.delete(round));
  rounds.add(round);
}

/** @param {string} path */
async function empty(path) {
  const queue = queues.get(path) ?? [];
  for (; queue.length > 0; queue.shift()) {
    const [letter] = queue;
    const { write, waiters } = letter;
    const quietMs = Math.min(write.quietMs ?? 0, letter.at + (write.quietMs ?? 0) - Date.now());
    if (quietMs > 0) await rest(quietMs);
    try {
      const answer = await persevere(
        () => attempt(letter, queue),
        (error) => error.isUnreachable || (!write.isUrgent && error.mayPass),
        () => write.what,
      );
      for (const { resolve } of waiters) resolve(answer);
    } catch (error) {
      for (const { reject } of waiters) reject(error);
      const refusal = t("outbox-refused", { what: write.what, cause: describeError(error) });
      if (waiters.size === 0) toast(refusal, { kind: "error" });
    }
    if (isStillNoted(letter)) localStorage.removeItem(keyOf(letter));
  }
  queues.delete(path);
}

/**
 * @param {Letter} letter
 * @param {Letter[]} queue
 */
async function attempt(letter, queue) {
  const heir = queue.find((later) => later !== letter && keyOf(later) === keyOf(letter));
  if (heir) {
    for (const waiter of letter.waiters) heir.waiters.add(waiter);
    letter.waiters.clear();
    return null;
  }
  if (letter.isNoted && !isStillNoted(letter) && letter.waiters.size === 0) return null;
  const { method, path, body, token, harmless } = letter.write;
  const timeoutMs = ANSWER_MS + JSON.stringify(body ?? "").length / SLOWEST_UPLOAD;
  return api(method, path, { body, token, timeoutMs }).catch((error) => {
    if (error instanceof ApiError && harmless?.includes(error.code)) return null;
    throw error;
  });
}
