import { ApiError, request } from "../core/api.js";

/**
 * The messages of an answer that comes a line of JSON at a time. Aborting stops the server's work.
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* streamed(path, body, signal) {
  const response = await request("POST", path, { body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      signal.throwIfAborted();
      if (message.error) throw new ApiError(response.status, message.error);
      yield message;
    }
  }
}
