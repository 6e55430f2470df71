// Calls to the server.

import { hasCatalogue, language, t } from "../i18n.js";
import { host } from "./host.js";
import { childController } from "./time.js";

const UNREACHABLE = "unreachable";

/** A refusal from the server, already worded, or a server that could not be reached (status 0). */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{code: string, message: string, [detail: string]: any}} details
   */
  constructor(status, details) {
    super(details.message);
    this.status = status;
    this.code = details.code;
    this.details = details;
  }

  /** Whether the call may or may not have arrived, and is worth repeating. */
  get isUnreachable() {
    return this.code === UNREACHABLE;
  }

  /** Whether the same call may be accepted later: a full disk, a busy server, a limit. */
  get mayPass() {
    return this.status >= 500 || this.status === 429 || this.status === 408;
  }
}

/**
 * @typedef {object} CallOptions
 * @property {unknown} [body] sent as JSON, or as it is if it is a `Blob`
 * @property {string} [token] a seat's token
 * @property {AbortSignal} [signal]
 * @property {number} [timeoutMs] after which the server counts as unreachable
 */

/**
 * Calls the server, and gives its JSON answer (`null` if it is empty).
 * @param {string} method
 * @param {string} path
 * @param {CallOptions} [options]
 * @returns {Promise<any>}
 */
export async function api(method, path, options) {
  const response = await request(method, path, options);
  const text = await response.text().catch((error) => {
    throw options?.signal?.aborted ? error : unreachable(0);
  });
  return text ? JSON.parse(text) : null;
}

/**
 * Like {@link api}, for answers that are not JSON.
 * @param {string} method
 * @param {string} path
 * @param {CallOptions} [options]
 */
export async function request(method, path, { body, token, signal, timeoutMs } = {}) {
  const headers = new Headers({
    "Accept-Language": language(),
    // So that a game is dated by its players' day, wherever the server is.
    "Damas-UTC-Offset": String(-new Date().getTimezoneOffset()),
  });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const isRaw = body === undefined || body instanceof Blob;
  if (!isRaw) headers.set("Content-Type", "application/json");
  const stop = childController(signal);
  if (timeoutMs) setTimeout(() => stop.abort(), timeoutMs);
  const init = {
    method,
    headers,
    signal: stop.signal,
    body: isRaw ? body : JSON.stringify(body),
  };
  const response = await host.fetch(path, init).catch((error) => {
    throw signal?.aborted ? error : unreachable(0);
  });
  if (response.ok) return response;
  // An error that is not ours comes from a proxy whose server is away.
  const refusal = await response.json().catch(() => null);
  throw refusal?.error
    ? new ApiError(response.status, refusal.error)
    : unreachable(response.status);
}

/** @param {number} status */
function unreachable(status) {
  const message = hasCatalogue() ? t("app-error-unreachable") : UNREACHABLE;
  return new ApiError(status, { code: UNREACHABLE, message });
}

/**
 * What to tell the player about a failure.
 * @param {unknown} error
 */
export function describeError(error) {
  if (error instanceof ApiError) return error.message;
  return t("app-error-unexpected");
}

/**
 * Whether a failure only means that its screen was left.
 * @param {unknown} error
 */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
