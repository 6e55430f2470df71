// The built phone app, on a host that knows nothing of it: plain files under a sub-path.

import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const BUILD = join(import.meta.dirname, "../../dist/app");
const FOLDER = "/juegos/damas/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class StaticHost {
  /** Given each path first. It may keep the answer waiting. */
  beforeAnswer = async () => {};
  /** Whether `import("/core/api.js")` in a test reaches the app's own copy of that module. */
  lendsModules = false;
  /** Each file that has been asked for. */
  sent = new Map();
  #built;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    if (!existsSync(BUILD)) throw new Error("No phone app: build it with scripts/build-app");
    const host = new StaticHost();
    host.version = host.#built = readdirSync(BUILD).find((name) => /^v[0-9a-f]+$/.test(name));
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    // The one address that is a secure context without a certificate.
    host.origin = `http://127.0.0.1:${host.#server.address().port}`;
    host.url = host.origin + FOLDER;
    return host;
  }

  /** Replaces the build by one with another version's name, as publishing does. */
  publishAnother() {
    this.version += "0";
  }

  /** The address that shows one of the app's paths. */
  addressOf(path) {
    const { pathname, search, hash } = new URL(path, this.origin);
    if (pathname.startsWith(FOLDER)) return this.origin + pathname + search + hash;
    return this.url + (pathname + search === "/" ? "" : `?${pathname}${search}`) + hash;
  }

  /** The reverse, as the address that a server would have for it. */
  servedAddressOf(address) {
    const { search, hash } = new URL(address);
    return this.origin + (search.startsWith("?/") ? search.slice(1) : "/") + hash;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.origin);
    await this.beforeAnswer(pathname);
    const body = this.#read(pathname);
    if (body) this.sent.set(pathname, body);
    const type = TYPES[extname(pathname) || ".html"] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  }

  #read(path) {
    if (!path.startsWith(FOLDER)) {
      const isLent = this.lendsModules && path.endsWith(".js");
      return isLent ? `export * from "${FOLDER}${this.version}${path}";` : undefined;
    }
    const name = path.slice(FOLDER.length) || "index.html";
    const isInVersion = name.includes("/");
    if (isInVersion && !name.startsWith(`${this.version}/`)) return undefined;
    const file = join(BUILD, name.replace(this.version, this.#built));
    if (!existsSync(file)) return undefined;
    const namesVersion = /index\.html|page\.txt|service-worker\.js/.test(name);
    const bytes = readFileSync(file);
    return namesVersion ? String(bytes).replaceAll(this.#built, this.version) : bytes;
  }
}
