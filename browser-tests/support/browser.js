// The system's Chromium: the one that CHROMIUM names, or else the first on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Not a secure context, like a home network's address: no clipboard, wake lock or Web Share. */
export const HOST = "damas.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("No Chromium on the PATH: install it, or set CHROMIUM");
  const args = [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
  ];
  return chromium.launch({ executablePath, args });
}
