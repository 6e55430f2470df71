// The system's Chromium: the one that CHROMIUM names, or else the first on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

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

function findProgram(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`No ${names[0]} on the PATH: install it, or set ${variable}`);
  return found;
}

export function launchBrowser() {
  return chromium.launch(chromiumOptions());
}

/** A Chromium that keeps what it stores in `profile`, as a phone's does. Gives its one context. */
export function launchWithProfile(profile, options) {
  return chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...options });
}

/** The system's own Firefox, driven by WebDriver BiDi. */
export function launchFirefox() {
  const executablePath = findProgram("FIREFOX", ["firefox", "firefox-esr"]);
  return firefox.launch({ channel: "moz-firefox", executablePath });
}

function chromiumOptions() {
  const executablePath = findProgram("CHROMIUM", NAMES);
  const args = [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    `--disable-features=${UNWANTED_FEATURES}`,
  ];
  return { executablePath, args };
}
