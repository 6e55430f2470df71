// Files on their way into the library. They go on while other screens are shown.

import { here, withQuery } from "../core/address.js";
import { ApiError, api, describeError, isAbort } from "../core/api.js";
import { navigate } from "../core/router.js";
import { every } from "../core/time.js";
import { t } from "../i18n.js";
import { chosenRules } from "../rules/choice.js";
import { toast } from "../ui/toast.js";

/** @import {ImportLimits, ImportProgress, ListedImport} from "./protocol" */
/** @typedef {{variant?: string, encoding?: string, replacing?: string}} Reading */

const LONGEST_NAME = 80;
const POLL_MS = 500;

/** Fires `change`. */
export const uploads = Object.assign(new EventTarget(), {
  /** @type {{name: string, games: number, share?: number, cancel: () => void} | undefined} */
  current: undefined,
  /** Those of the latest files that were refused. @type {{name: string, cause: string}[]} */
  refusals: [],
});

/** @type {Map<string, {file: Blob, variant?: string}>} */
const files = new Map();
let queue = Promise.resolve();

const changed = () => uploads.dispatchEvent(new Event("change"));

/** What an import was read from, if that was in this page. @param {string} id */
export const fileOf = (id) => files.get(id);

/**
 * @param {Blob[]} blobs
 * @param {Reading} reading
 */
export function bring(blobs, reading) {
  return (queue = queue.then(() => bringAll(blobs, reading)));
}

/**
 * @param {Blob[]} blobs
 * @param {Reading} reading
 */
async function bringAll(blobs, reading) {
  /** @type {ListedImport | undefined} */
  let latest;
  uploads.refusals = [];
  for (const blob of blobs) {
    try {
      latest = await upload(blob, reading);
    } catch (error) {
      if (isAbort(error)) return toast(t("library-cancelled"));
      const [name, cause] = [nameOf(blob), describeError(error)];
      uploads.refusals.push({ name, cause });
      if (!isInLibrary()) toast(`${name}: ${cause}`, { kind: "error" });
      changed();
    }
  }
  if (latest) await announce(latest, blobs.length === 1);
}

const isInLibrary = () => here().pathname === "/library";

/** @param {Blob} blob */
const nameOf = (blob) => (blob instanceof File ? blob.name : t("library-pasted"));

/**
 * @param {Blob} file
 * @param {Reading} reading
 */
export async function upload(file, { variant, encoding, replacing }) {
  const stop = new AbortController();
  const { signal } = stop;
  const current = { name: nameOf(file), games: 0, cancel: () => stop.abort() };
  const name = file instanceof File ? [...file.name].slice(0, LONGEST_NAME).join("") : undefined;
  uploads.current = current;
  changed();

  const poll = async () => {
    /** @type {ImportProgress[]} */
    const all = await api("GET", "/api/library/progress", { signal });
    const own = all.find((each) => each.name === (name?.trim() ?? null));
    if (own?.games) Object.assign(current, { games: own.games, share: own.bytes / file.size });
    changed();
  };
  // The upload itself reports a lost connection.
  every(POLL_MS, () => void poll().catch(() => {}), signal);
  try {
    await checkSize(file, signal);
    // What somebody types or pastes is most likely the game that they play, and is already text.
    const about = name ? { name, encoding } : { prefer: chosenRules().variant };
    const path = withQuery("/api/library/imports", { variant, ...about });
    /** @type {ListedImport} */
    const imported = await api("POST", path, { body: file, signal });
    files.set(imported.id, { file, variant });
    return replacing ? await replace(replacing, imported) : imported;
  } finally {
    stop.abort();
    if (uploads.current === current) uploads.current = undefined;
    changed();
  }
}

/**
 * The server would cut a larger upload off before it could say why.
 * @param {Blob} file
 * @param {AbortSignal} signal
 */
async function checkSize(file, signal) {
  /** @type {ImportLimits} */
  const { bytes } = await api("GET", "/api/library/limits", { signal });
  const message = t("library-too-large", { limit: bytes / 2 ** 20 });
  if (file.size > bytes) throw new ApiError(413, { code: "too-large", message });
}

/**
 * @param {string} old
 * @param {ListedImport} imported
 */
async function replace(old, imported) {
  await api("DELETE", `/api/library/imports/${old}`);
  /** @type {ListedImport[]} */
  const all = await api("GET", "/api/library/imports");
  // It no longer repeats the one that has gone.
  return all.find(({ id }) => id === imported.id) ?? imported;
}

/**
 * Goes straight to a lone game about which there is nothing to say, or else to the list.
 * @param {ListedImport} imported
 * @param {boolean} isAlone
 */
export async function announce({ id, games, faults, duplicates, encoding }, isAlone) {
  const isPlain = isAlone && games === 1 && faults === 0 && !encoding;
  if (isInLibrary()) await navigate(isPlain ? `/library/${id}-1` : `/library?import=${id}`);
  const repeated = duplicates > 0 ? t("library-duplicates", { count: duplicates }) : "";
  if (!isPlain || repeated) toast(`${t("library-imported", { games, faults })} ${repeated}`.trim());
}
