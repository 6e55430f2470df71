// Lays the client, the WebAssembly and the engine's data out in dist/app/, and weighs them.
//
// All but the page, the manifest, its icons and the service worker go in a folder named by their
// hash, so no cache on the way can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** @typedef {Map<string, Buffer>} Files by their paths */

const ROOT = join(import.meta.dirname, "../..");
const OUTPUT = join(ROOT, "dist/app");
const NOT_FOR_BROWSERS = /\.(rs|toml|d\.ts)$|tsconfig\.json$|(^|\/)\./;
/** These need addresses that never change. */
const AT_THE_TOP = /^phone\/(manifest\.webmanifest|icon-\d+\.png)$/;
const SERVICE_WORKER = "phone/workers/service.js";

/** Gzipped. A browser test weighs what comes before the first game. */
const MOST_MEGABYTES = 6;

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

/**
 * @param {string} folder
 * @param {string} prefix
 * @returns {[string, Buffer][]}
 */
function read(folder, prefix) {
  const entries = readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((it) => join(it.parentPath, it.name));
  const names = paths.map((path) => relative(join(ROOT, folder), path).replaceAll(sep, "/"));
  const wanted = names.filter((name) => !NOT_FOR_BROWSERS.test(name)).sort();
  return wanted.map((name) => [prefix + name, readFileSync(join(ROOT, folder, name))]);
}

/**
 * The served client's page, with relative addresses and the phone app's first script.
 * @param {string} served
 * @param {string} version
 */
function page(served, version) {
  const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <title>`;
  return served
    .replace("<html ", '<html data-host="phone" ')
    .replace("<title>", head)
    .replace(
      '<script type="module" src="/main.js">',
      '<link rel="stylesheet" href="/phone/phone.css" />\n    <script type="module" src="/phone/main.js">',
    )
    .replaceAll(/(href|src)="\//g, `$1="${version}/`);
}

/** @param {Files} sources */
function layOut(sources) {
  const hash = createHash("sha256").update(readFileSync(import.meta.filename));
  for (const [name, bytes] of sources) hash.update(`${name} ${bytes.length} `).update(bytes);
  const version = `v${hash.digest("hex").slice(0, 12)}`;
  const html = Buffer.from(page(String(sources.get("index.html")), version));

  // Not ".html", which some hosts answer with a redirect.
  /** @type {Files} */
  const files = new Map([[`${version}/phone/page.txt`, html]]);
  for (const [name, bytes] of sources) {
    if (name === "index.html" || name === SERVICE_WORKER) continue;
    files.set(AT_THE_TOP.test(name) ? name.slice("phone/".length) : `${version}/${name}`, bytes);
  }
  const list = `const VERSION = "${version}";\nconst FILES = ${JSON.stringify([...files.keys()])};\n`;
  files.set("service-worker.js", Buffer.from(list + sources.get(SERVICE_WORKER)));
  return files.set("index.html", html);
}

const files = layOut(
  new Map([...read("web", ""), ...read("crates/damas-engine/data", "phone/data/")]),
);
rmSync(OUTPUT, { recursive: true, force: true });
for (const [name, bytes] of files) {
  mkdirSync(dirname(join(OUTPUT, name)), { recursive: true });
  writeFileSync(join(OUTPUT, name), bytes);
}
const megabytes = [...files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / 1e6;
console.log(`dist/app: ${megabytes.toFixed(2)} MB gzipped, of ${MOST_MEGABYTES} allowed.`);
if (megabytes > MOST_MEGABYTES) process.exitCode = 1;
