import assert from "node:assert/strict";
import { test } from "node:test";
import { searchInBrowser, searchNatively } from "../support/engines.js";
import { Phone } from "../support/phone.js";

test("the engine searches exactly the native build's nodes", async (t) => {
  const phone = await Phone.start(t);
  const page = await phone.open();
  for (const variant of ["deluxe", "spanish", "international", "turkish", "canadian", "frisian"]) {
    const { nodes } = await searchInBrowser(page, phone.host, variant, 9);
    assert.ok(nodes > 1000);
    assert.equal(nodes, searchNatively(variant, 9).nodes, variant);
  }
});
