// What an address of the analysis board opens.

import { replaceAddress, withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { waitingBodies } from "../../core/outbox.js";
import { profileId } from "../../learning/profile.js";
import { sourceIn, startIn } from "../links.js";
import { fetchPosition, startOf } from "../table.js";
import { editsPath } from "./saver.js";
import { TreeNode } from "./tree.js";

/** @import {Screen} from "../../core/router.js" */
/** @import {Edits, ListedAnalysis, OpenedStudy, Source, Study} from "../protocol" */
/**
 * @typedef {object} Opening
 * @property {OpenedStudy} opened
 * @property {{id?: string, base: Study}} stored
 * @property {TreeNode} root
 * @property {TreeNode} node the one to show
 * @property {boolean} [isResumed] a game was asked for, and this is its saved analysis
 */

/**
 * @param {Screen} screen
 * @returns {Promise<Opening>}
 */
export async function openAddress({ params, query, signal }) {
  const source = params.id ? { analysis: params.id } : sourceIn(query);
  if (!source) return blank(query, signal);
  if ("analysis" in source) return at(await saved(source.analysis, signal), query.get("ply"));

  const opened = await open(source, signal);
  opened.study.source = source;
  const game = at({ opened, stored: { base: opened.study } }, query.get("ply"));
  const id = query.has("fresh") ? undefined : await savedFrom(source, signal);
  const own = id === undefined ? undefined : await saved(id, signal);
  // The game's variant or its start may have been corrected since.
  if (!own || beginning(own.opened.study) !== beginning(opened.study)) return game;
  replaceAddress(`/analysis/${id}`);
  const root = TreeNode.rootOf(own.opened.study);
  const node = game.node.path().reduce((before, { action, by }) => before.play(action, by), root);
  return { ...own, opened: { ...own.opened, mine: opened.mine }, root, node, isResumed: true };
}

/** @param {Study} study */
const beginning = ({ variant, fen }) => `${variant} ${fen}`;

/**
 * @param {Source} body
 * @param {AbortSignal} signal
 * @returns {Promise<OpenedStudy>}
 */
function open(body, signal) {
  return api("POST", "/api/analysis/open", { body, signal });
}

/**
 * Changes that are still on their way are newer than what is stored.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Pick<Opening, "opened" | "stored">>}
 */
async function saved(id, signal) {
  /** @type {Edits | undefined} */
  const waiting = waitingBodies(editsPath(id)).at(-1);
  const opened = waiting ? unsaved(waiting.study) : await open({ analysis: id }, signal);
  return { opened, stored: { id, base: opened.study } };
}

/**
 * The id of the latest analysis that began as a game.
 * @param {Source} source
 * @param {AbortSignal} signal
 */
async function savedFrom(source, signal) {
  /** @type {ListedAnalysis[]} */
  const all = await api("GET", withQuery("/api/analyses", { profile: profileId() }), { signal });
  return all.find((each) => JSON.stringify(each.source) === JSON.stringify(source))?.id;
}

/**
 * A position, and perhaps a line from it.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
async function blank(query, signal) {
  const actions = query.get("line")?.split(",").filter(Boolean) ?? [];
  const view = await fetchPosition(await startIn(query, signal), actions, signal);
  const nodes = view.history.map(({ notation, by }, index) => {
    return { parent: index > 0 ? index - 1 : null, action: notation, by, comment: "", glyphs: [] };
  });
  const empty = { title: null, tags: [], result: null, comment: "" };
  const study = { ...startOf(view), fen: view.start_fen, ...empty, nodes };
  return at({ opened: unsaved(study), stored: { base: study } }, null);
}

/**
 * @param {Study} study
 * @returns {OpenedStudy}
 */
function unsaved(study) {
  return { study, is_partial: false, mine: null, version: null };
}

/**
 * @param {Pick<Opening, "opened" | "stored">} found
 * @param {string | null} ply with none, the end of the main line
 * @returns {Opening}
 */
function at(found, ply) {
  const root = TreeNode.rootOf(found.opened.study);
  const line = root.line();
  return { ...found, root, node: line[Number(ply ?? NaN)] ?? line[line.length - 1] };
}
