// A worker with an engine. It brings what a piece of work lacks, and then does it.

import { Assignment, Thinker, initSync, supplyData } from "../wasm/damas.js";
import { keepTable, keptTable } from "./tables.js";

/** @import {FromThinker, ToThinker} from "../protocol" */

/** @type {Thinker} */
let thinker;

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
  thinker ??= Thinker.start();
  const assignment = new Assignment(work);
  const tables = thinker.missingTables(assignment);
  await Promise.all([...tables.map(bringTable), ...assignment.missingData().map(bringData)]);
  let output = "";
  if (onlyTables) thinker.solveTables(assignment);
  else {
    // The search goes ahead without them, as it does on a computer.
    const areUnsolved = tables.length > 0 && !thinker.loadTables(assignment);
    if (areUnsolved) tellPage({ type: "unsolved", tables: tables.join() });
    const report = (/** @type {string} */ line) => tellPage({ type: "report", line });
    output = thinker.think(assignment, report);
  }
  for (let file; (file = thinker.takeTable()); file.free()) await keepTable(file.name, file.bytes);
  return output;
}

/** @param {string} name */
async function bringTable(name) {
  const bytes = await keptTable(name);
  if (bytes) thinker.giveTable(name, bytes);
}

/**
 * Without a network the engine still plays, by its hand-written terms.
 * @param {string} name
 */
async function bringData(name) {
  const response = await fetch(new URL(`../data/${name}`, import.meta.url)).catch(() => null);
  if (response?.ok) supplyData(name, new Uint8Array(await response.arrayBuffer()));
}
