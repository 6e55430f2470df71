// Lets a test that was written for a served page drive the phone app, whose addresses have another
// shape and whose calls never reach the network.

import { EventEmitter, on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 20;

/** In the page: overhears the calls that tabs make, and reports each when it has been answered. */
function overhear(channelName) {
  const calls = new Map();
  new BroadcastChannel(channelName).onmessage = ({ data: { id, message } }) => {
    if (message?.type === "call") calls.set(id, { method: message.method, path: message.path });
    const call = calls.get(id);
    if (call && message.type === "head") Object.assign(call, { status: message.status, bytes: [] });
    if (call && message.type === "chunk") call.bytes.push(message.bytes);
    if (call && message.type === "end") {
      new Blob(call.bytes).text().then((text) => window.reportAnswer({ ...call, bytes: 0, text }));
    }
  };
}

function matches(pattern, address, subject) {
  if (typeof pattern === "function") return pattern(subject);
  if (pattern instanceof RegExp) return pattern.test(address);
  const anything = (stars) => (stars === "**" ? ".*" : "[^/]*");
  const glob = pattern.replace(/[.?+()]/g, "\\$&").replace(/\*+/g, anything);
  return new RegExp(`^${glob}$`).test(address);
}

export async function adaptPages(context, host, timeoutMs) {
  const answers = new EventEmitter();
  await context.exposeFunction("reportAnswer", (call) => void answers.emit("answer", call));
  await context.addInitScript(overhear, `damas ${new URL(host.version, host.url).pathname}/`);
  context.on("page", (page) => {
    const [goto, reload, url] = [page.goto, page.reload, page.url].map((it) => it.bind(page));
    // Until then the page has no application to call.
    const started = () => page.locator(".screen > *").first().waitFor();
    page.goto = (address, options) => goto(host.addressOf(address), options).then(started);
    page.reload = (options) => reload(options).then(started);
    page.url = () => host.servedAddressOf(url());
    page.waitForURL = async (pattern) => {
      const signal = AbortSignal.timeout(timeoutMs);
      while (!matches(pattern, page.url(), new URL(page.url())))
        await sleep(POLL_MS, 0, { signal });
    };
    page.waitForResponse = async (pattern) => {
      const signal = AbortSignal.timeout(timeoutMs);
      for await (const [{ method, path, status, text }] of on(answers, "answer", { signal })) {
        const address = host.origin + path;
        const request = { url: () => address, method: () => method };
        const response = {
          ...request,
          json: () => JSON.parse(text),
          status: () => status,
          request: () => request,
        };
        if (matches(pattern, address, response)) return response;
      }
    };
  });
}
