// The phone app's engine against the native one, in turns, by the best of several runs of each:
//
//   cargo build --release && scripts/build-app
//   DAMAS_BIN=target/release/damas node browser-tests/app/benchmark.js

import { launchBrowser } from "../support/browser.js";
import { searchInBrowser, searchNatively } from "../support/engines.js";
import { StaticHost } from "../support/static-host.js";

const DEPTHS = { deluxe: 22, spanish: 21, international: 18 };
const RUNS = 5;

const [host, browser] = await Promise.all([StaticHost.start(), launchBrowser()]);
const page = await browser.newPage();
await page.goto(`${host.url}${host.version}/shell/logo.svg`);
for (const [variant, depth] of Object.entries(DEPTHS)) {
  const [native, phone] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    native.push(searchNatively(variant, depth));
    phone.push(await searchInBrowser(page, host, variant, depth));
  }
  const best = (runs) => Math.min(...runs.map(({ ms }) => ms));
  const nodes = `${phone[0].nodes} nodes against ${native[0].nodes}`;
  console.log(`${variant}: ${nodes}, at ${(best(native) / best(phone)).toFixed(2)} of its speed`);
}
await browser.close();
host.close();
