// The browser's move entry, on the cases that the terminal's also passes. It needs no browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { MoveEntry } from "../web/board/entry.js";
import { Server } from "./support/server.js";
import { SERVED_ONLY } from "./support/site.js";

const CASES = new URL("../crates/damas/tests/data/move-entry.jsonl", import.meta.url);

function wordFor(step) {
  if (step.kind === "complete") return step.route.notation;
  if (step.kind === "huff") return `huff:${step.square}`;
  if (step.kind === "skipped-a-hop") return "hop-by-hop";
  return ["illegal", "must-go-on"].includes(step.kind) ? step.kind : "waits";
}

test("every case of move entry leads where it says", SERVED_ONLY, async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  for (const line of (await readFile(CASES, "utf8")).trim().split("\n")) {
    const { variant, rules, fen, actions, taps, then, holds } = JSON.parse(line);
    const response = await fetch(`http://127.0.0.1:${server.port}/api/position`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ variant, rules, fen, actions }),
    });
    const view = await response.json();
    const entry = new MoveEntry(
      { routes: view.legal, discreet: view.entry === "blind", culprits: view.huffs },
      (square) => Boolean(view.pieces[square]?.startsWith(view.turn)),
    );
    const steps = taps.split(" ").map((square) => entry.tap(square));
    assert.deepEqual(steps.map(wordFor), [...steps.slice(1).map(() => "waits"), then], line);
    // A completed path stays until the board has drawn it.
    assert.equal(steps.at(-1).kind === "complete" ? "" : entry.path.join(" "), holds, line);
  }
});
