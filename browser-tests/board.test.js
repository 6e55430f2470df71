// The board widget by itself, given positions by the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, holds, ready, square, tap } from "./support/play.js";
import { call, PHONE, useSite } from "./support/site.js";

const site = useSite();

/** Shows a board alone, as `window.board`. What it reports is gathered in `window.reports`. */
async function mount(page, request, mode = "move") {
  const view = await call(page, "POST", "/api/position", request);
  await page.evaluate(
    async ([view, mode]) => {
      const { createBoard } = await import("/board/board.js");
      const board = createBoard({ geometry: view.board, pieces: view.pieces });
      const reports = [];
      const report = (...words) => reports.push(words.map(String).join(" "));
      const offer = () =>
        board.setInput({
          mode,
          color: view.turn,
          routes: structuredClone(view.legal),
          discreet: view.entry === "blind",
          onMove: (route) => report(route.notation),
          onIllegal: (squares) => report("illegal", squares),
          onTap: (name) => report("tap", name),
          onDrag: (from, to) => report("drag", from, to),
        });
      offer();
      board.element.style.maxWidth = "500px";
      document.querySelector("main").replaceChildren(board.element);
      Object.assign(window, { board, reports, offer });
    },
    [view, mode],
  );
  return view;
}

const reports = (page) => page.evaluate(() => window.reports);
const marked = (page, mark) =>
  page
    .locator(`.board .${mark}`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());

test("a finger enters a capture hop by hop, and news in between does not drop the piece", async (t) => {
  const page = await site.visit(t, "/profiles", { viewport: PHONE, hasTouch: true });
  await mount(page, { fen: "W:W1:B5,14,32" });
  assert.deepEqual(await marked(page, "obliged"), ["1"]);
  await square(page, "1").tap();
  await square(page, "10").tap();
  await page.evaluate(() => window.offer());
  assert.deepEqual([await marked(page, "target"), await reports(page)], [["19"], []]);
  await square(page, "19").tap();
  await holds(page, "19", "white-man");
  await holds(page, "14", null);
  assert.deepEqual(await reports(page), ["1x10x19"]);
});

test("under the huff, a capture that could go on looks like one that could not", async (t) => {
  const page = await site.visit(t, "/profiles");
  const looks = [];
  for (const fen of ["W:W1:B5,14,32", "W:W1:B5,14,19"]) {
    await mount(page, { rules: { capture: "huff" }, fen });
    await tap(page, "1", "10");
    const classes = page
      .locator(".board-cell")
      .evaluateAll((cells) => cells.map((cell) => cell.className));
    looks.push([await classes, await page.locator(".board-announcer").textContent()]);
    assert.deepEqual(await marked(page, "target"), []);
    assert.match(await page.locator(".board-caption:visible").textContent(), /Sigue comiendo/);
    await page.getByRole("button", { name: "Listo" }).click();
    assert.deepEqual(await reports(page), ["1x10"]);
  }
  assert.deepEqual(looks[0], looks[1]);
});

test("on a board played on every square, Listo leaves the next landing free", async (t) => {
  const page = await site.visit(t, "/profiles");
  await mount(page, {
    variant: "turkish",
    rules: { capture: "may-stop" },
    fen: "W:WKa1:Ba3,c4,h7",
  });
  await tap(page, "a1", "a4", "d4");
  assert.deepEqual(await reports(page), ["a1xa4xd4"]);
});

test("the keyboard reaches every square either way up, and moves are announced", async (t) => {
  const page = await site.visit(t, "/profiles");
  const view = await mount(page, { variant: "international" });
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.evaluate(() => window.board.focus());
  await press("PageUp", "Home");
  assert.equal(await focused(), "1");
  await page.evaluate(() => window.board.setOrientation("black"));
  await press("PageUp", "Home", "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await page.getByRole("gridcell", { name: "35, ficha blanca", selected: true }).waitFor();
  await press("Escape");
  assert.deepEqual(await marked(page, "selected"), []);
  await press("Enter", "ArrowDown");
  await page.getByRole("gridcell", { name: "30, vacía, puedes mover aquí" }).waitFor();
  await press(" ");
  assert.deepEqual(await reports(page), ["35-30"]);
  const step = (
    await call(page, "POST", "/api/position", { variant: view.rules.variant, actions: ["35-30"] })
  ).history[0];
  await page.evaluate((step) => window.board.playMove(step, step.pieces), step);
  assert.match(await page.locator(".board-announcer").textContent(), /ficha blanca va de 35 a 30/);
});

for (const [reducedMotion, landings] of [
  ["no-preference", ["500% 500%", "300% 300%"]],
  ["reduce", []],
]) {
  test(`with motion set to ${reducedMotion}, a capture visits ${landings.length} squares`, async (t) => {
    const page = await site.visit(t, "/profiles", { reducedMotion });
    const fen = "W:W1:B5,14,32";
    await mount(page, { fen });
    const [step] = (await call(page, "POST", "/api/position", { fen, actions: ["1x10x19"] }))
      .history;
    const visited = await page.evaluate(async (step) => {
      const ends = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (keyframes, options) {
        ends.push(keyframes.at(-1).translate);
        return animate.call(this, keyframes, options);
      };
      await window.board.playMove(step, step.pieces);
      return ends.filter(Boolean);
    }, step);
    assert.deepEqual(visited, landings);
    assert.deepEqual(await marked(page, "last-move"), ["1", "10", "19"]);
  });
}

test("dragging reports illegal moves, and edits on or off the board", async (t) => {
  const page = await site.visit(t, "/profiles");
  await mount(page, {});
  await drag(page, "10", "18");
  assert.deepEqual(await reports(page), ["illegal 10,18"]);

  await mount(page, {}, "edit");
  await tap(page, "14");
  await drag(page, "10", "18");
  await ready(page);
  await square(page, "1").hover();
  await page.mouse.down();
  await page.mouse.move(900, 300, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(await reports(page), ["tap 14", "drag 10 18", "drag 1 null"]);
});

test("a click with no press behind it, as from a screen reader, is one tap", async (t) => {
  const page = await site.visit(t, "/profiles");
  await mount(page, {});
  for (const name of ["10", "14"]) await square(page, name).dispatchEvent("click");
  assert.deepEqual(await reports(page), ["10-14"]);
});

test("sounds play until they are muted", async (t) => {
  const page = await site.visit(t, "/profiles");
  await page.getByRole("heading").first().click();
  const started = await page.evaluate(async () => {
    const { playSound } = await import("/board/sounds.js");
    const { setPreference } = await import("/core/preferences.js");
    let count = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      count++;
      start.call(this, when);
    };
    for (const name of ["move", "capture", "crown", "huff", "refuse", "win"]) playSound(name);
    const heard = count;
    await setPreference("muted", true);
    playSound("move");
    return { heard, muted: count - heard };
  });
  assert.ok(started.heard > 0);
  assert.equal(started.muted, 0);
});

test("a square's number is set on a plate where an arrow runs through it", async (t) => {
  const page = await site.visit(t);
  await mount(page, { variant: "international" });
  const plated = (...routes) =>
    page.evaluate((routes) => {
      window.board.setMarks({ arrows: routes.map((squares) => ({ squares })) });
      const cells = [...window.board.element.querySelectorAll("[data-square]")];
      const paint = (cell) => getComputedStyle(cell, "::after").backgroundColor;
      return cells.filter((it) => paint(it) !== "rgba(0, 0, 0, 0)").map((it) => it.dataset.square);
    }, routes);
  assert.deepEqual(await plated(["33", "17"], ["1", "7"]), ["7", "22", "28", "33"]);
  assert.deepEqual(await plated(["32", "28"]), []);
});
