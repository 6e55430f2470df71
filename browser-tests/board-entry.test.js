// The rules of entering a move, which need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MoveEntry } from "../web/board/entry.js";

/** Takes routes as "1-5" or "1x10x19". A further piece, on "idle", has no move. */
function entryOf(routes, options = {}) {
  const parsed = routes.map((notation) => {
    const path = notation.split(/[-x]/);
    const captured = notation.includes("x") ? path.slice(1).map((to) => `before-${to}`) : [];
    return { notation, path, captured };
  });
  const own = ["idle", ...parsed.map(({ path }) => path[0])];
  const entry = new MoveEntry({ routes: parsed, ...options }, (square) => own.includes(square));
  const taps = (...squares) => squares.map((square) => entry.tap(square)).at(-1);
  return { entry, taps };
}

test("a capture is never completed for the player, even when only one route is left", () => {
  const { entry, taps } = entryOf(["1x10x19"]);
  assert.equal(taps("1", "19").kind, "skipped-a-hop");
  assert.equal(taps("10").kind, "hopped");
  assert.deepEqual(
    [entry.victims, entry.targets, entry.offersStop],
    [["before-10"], ["19"], false],
  );
  assert.equal(taps("10").kind, "must-go-on");
  assert.equal(taps("19").route.notation, "1x10x19");
});

test("a round trip lands on its own square, by the way that was tapped", () => {
  const { taps } = entryOf(["2x9x18x11x2", "2x11x18x9x2"]);
  assert.equal(taps("2", "11", "18", "9", "2").route.notation, "2x11x18x9x2");
});

test("where stopping is allowed, only a capture that could go on waits", () => {
  const routes = ["1x10", "1x10x19"];
  const stopping = entryOf(routes);
  assert.equal(stopping.taps("1", "10").kind, "hopped");
  assert.equal(stopping.taps("10").route.notation, "1x10");
  assert.equal(entryOf(routes).taps("1", "10", "19").route.notation, "1x10x19");
});

test("discreet entry waits after every capture, and after no step", () => {
  for (const routes of [["1x10"], ["1x10", "1x10x19"]]) {
    const { entry, taps } = entryOf(routes, { discreet: true });
    assert.deepEqual([taps("1", "10").kind, entry.offersStop], ["hopped", true]);
    assert.equal(entry.stop().route.notation, "1x10");
  }
  assert.equal(entryOf(["1-5"], { discreet: true }).taps("1", "5").kind, "complete");
});

test("an illegal attempt is reported whole, and frees the hand", () => {
  const { entry, taps } = entryOf(["1x10x19"]);
  assert.deepEqual(taps("idle", "14"), { kind: "illegal", squares: ["idle", "14"] });
  assert.deepEqual(taps("1", "10", "17"), { kind: "illegal", squares: ["1", "10", "17"] });
  assert.equal(entry.held, undefined);
});
