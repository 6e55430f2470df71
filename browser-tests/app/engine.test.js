import assert from "node:assert/strict";
import { test } from "node:test";
import { searchInBrowser, searchNatively } from "../support/engines.js";
import { Phone, callApp } from "../support/phone.js";

test("the engine searches exactly the native build's nodes", async (t) => {
  const phone = await Phone.start(t);
  const page = await phone.open();
  for (const variant of ["deluxe", "spanish", "international", "turkish", "canadian", "frisian"]) {
    const { nodes } = await searchInBrowser(page, phone.host, variant, 9);
    assert.ok(nodes > 1000);
    assert.equal(nodes, searchNatively(variant, 9).nodes, variant);
  }
});

test("work that needs the tables leaves them to the solver, and then reads them", async (t) => {
  const phone = await Phone.start(t);
  await phone.context.addInitScript(() => {
    window.finished = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (task) {
      let role = task.onlyTables ? "solver" : "reader";
      this.addEventListener("message", ({ data }) => {
        if (data.type === "solving") role = "second solver";
        if (data.type === "output") window.finished.push(role);
      });
      postMessage.call(this, task);
    };
  });
  const page = await phone.open();
  await page.locator(".screen > *").first().waitFor();
  const [{ lessons }] = await callApp(page, "GET", "/api/endgames");
  const { progress } = await callApp(page, "POST", `/api/endgames/${lessons[0].id}`, {});
  assert.deepEqual(progress, { state: "playing", moves_left: 4 });
  assert.deepEqual(await page.evaluate(() => window.finished), ["solver", "reader"]);
});
