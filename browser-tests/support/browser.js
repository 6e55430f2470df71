// The system's Chromium: the one that CHROMIUM names, or else the first on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Not a secure context, like a home network's address: no clipboard, wake lock or Web Share. */
export const HOST = "damas.test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const UNWANTED_FEATURES = [
  // Each window would load these two pages of its own, which cost more than ours does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // This list replaces Playwright's, of which these matter here.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "DialMediaRouteProvider",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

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
    `--disable-features=${UNWANTED_FEATURES}`,
  ];
  return chromium.launch({ executablePath, args });
}
