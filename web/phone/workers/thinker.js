// A worker with an engine. It brings what a piece of work lacks, and then does it.

import { Assignment, Thinker, initSync, supplyData } from "../wasm/damas.js";
import { keepTable, keptTable } from "./tables.js";

/** @import {FromThinker, ToThinker} from "../protocol" */

/** @type {Thinker} */
let thinker;
let isThinking = false;

/** @type {{name: string, file: Blob}[]} */
const solved = [];
/** @type {(name: string, bytes: BufferSource) => unknown} */
const keepSolvedTable = (name, bytes) => solved.push({ name, file: new Blob([bytes]) });
/** Only work that cannot do without its tables asks for one as it thinks. */
const noteMissingTable = () => isThinking && tellPage({ type: "solving" });
Object.assign(self, { keepSolvedTable, noteMissingTable });

/** @type {(message: FromThinker) => void} */
const tellPage = (message) => postMessage(message);

onmessage = (/** @type {MessageEvent<ToThinker>} */ { data }) =>
  perform(data).then(
    (output) => tellPage({ type: "output", output }),
    (error) => tellPage({ type: "failure", cause: String(error) }),
  );

/** @param {ToThinker} task */
async function perform({ module, work, onlyTables }) {
  initSync({ module });
  const assignment = new Assignment(work);
  let output = "";
  if (onlyTables) assignment.solveTables();
  else output = await think(assignment);
  for (const { name, file } of solved.splice(0)) await keepTable(name, file);
  return output;
}

/** @param {Assignment} assignment */
async function think(assignment) {
  thinker ??= Thinker.start();
  const tables = thinker.missingTables(assignment);
  await Promise.all([bringTables(tables), ...assignment.missingData().map(bringData)]);
  // A search goes ahead without them, as it does on a computer.
  const areUnsolved = tables.length > 0 && !thinker.loadTables(assignment);
  if (areUnsolved) tellPage({ type: "unsolved", tables: tables.join() });
  isThinking = true;
  try {
    return thinker.think(assignment, (/** @type {string} */ line) =>
      tellPage({ type: "report", line }),
    );
  } finally {
    isThinking = false;
  }
}

/**
 * One at a time, and none while some are still being solved: they are tens of megabytes.
 * @param {string[]} names
 */
async function bringTables(names) {
  const files = await Promise.all(names.map(keptTable));
  if (!files.every((file) => file !== undefined)) return;
  for (const [index, file] of files.entries()) {
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes) thinker.giveTable(names[index], new Uint8Array(bytes));
  }
}

/**
 * Without a network the engine still plays, by its hand-written terms.
 * @param {string} name
 */
async function bringData(name) {
  const response = await fetch(new URL(`../data/${name}`, import.meta.url)).catch(() => null);
  if (response?.ok) supplyData(name, new Uint8Array(await response.arrayBuffer()));
}
