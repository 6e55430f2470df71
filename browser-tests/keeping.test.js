// Taking one's things to another browser, and getting them back without a file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { BINARY } from "./support/server.js";
import {
  IS_PHONE_APP,
  PHONE,
  SERVED_ONLY,
  assertFitsWidth,
  call,
  go,
  press,
  see,
  useSite,
} from "./support/site.js";

const site = useSite();

async function playerWithAGame(t, name) {
  const page = await site.visit(t, "/", { viewport: PHONE });
  await call(page, "PUT", "/api/profiles", { name });
  await call(page, "POST", "/api/games", {});
  return page;
}

async function save(page) {
  const download = page.waitForEvent("download");
  await press(page, "Guardar mis datos");
  assert.match((await download).suggestedFilename(), /^damas-\d{4}-\d\d-\d\d\.damas$/);
  return readFile(await (await download).path());
}

const load = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "x.damas", mimeType: "", buffer });

test("a file saved from the settings brings everything to another browser, once", async (t) => {
  const old = await playerWithAGame(t, "Lucía");
  await call(old, "PUT", "/api/preferences", { language: "en", theme: "dark" });
  await press(old, "Menú");
  await press(old, "Llevar mis datos");
  await see(old, "Aquí tienes: 1 partida, 1 perfil.");
  await assertFitsWidth(old);
  const file = await save(old);

  const page = await site.visit(t, "/data", { viewport: PHONE, expectedErrors: /422/ });
  await load(page, file.subarray(0, -1));
  await see(page, "El archivo está dañado");
  await load(page, file);
  await see(page, "Added: 1 game, 1 profile.");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  await load(page, file);
  await see(page, "You already had all");
});

test("a link from the host gives a browser's things to another", SERVED_ONLY, async (t) => {
  const lost = await playerWithAGame(t, "Abuela");
  const { id } = await call(lost, "GET", "/api/archive/contents");
  const flags = ["browsers", "--link", id, "--json", "--data", site.server.data];
  const { link } = JSON.parse(execFileSync(BINARY, flags, { stdio: "pipe" }));

  const page = await site.visit(t, link, { viewport: PHONE });
  await see(page, "Abuela");
  await press(page, "Son mías");
  await see(page, "Ya tienes tus cosas aquí.");
  assert.equal(page.url(), `${site.origin}/`);
  assert.equal((await call(page, "GET", "/api/games")).length, 1);
  await see(await site.visit(t, link, { expectedErrors: /403/ }), "ya se usó en otro navegador");
});

const PHONE_APP_ONLY = { skip: !IS_PHONE_APP && "a server keeps what it is given" };

test("where data may be erased, a reminder stays until it is saved", PHONE_APP_ONLY, async (t) => {
  const page = await playerWithAGame(t, "Lucía");
  const reminder = page.locator("[data-notice=archive]");
  await go(page, "/");
  await reminder.getByRole("button", { name: "Llevar mis datos" }).click();
  await go(page, "/");
  await reminder.waitFor();
  await go(page, "/data");
  await save(page);
  await see(page, "Busca el archivo");
  await go(page, "/");
  await reminder.waitFor({ state: "detached" });
});
