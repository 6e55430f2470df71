import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, move, ready, serverView } from "./support/play.js";
import { PHONE, assertFitsWidth, call, go, press, see, useSite } from "./support/site.js";

const site = useSite();
const PLAYER = { viewport: PHONE, expectedErrors: /status of 4(09|22)/ };

/** Presses the button that sends, copies the link, and gives it. */
async function send(page, button = "Enviar jugada") {
  await press(page, button);
  const link = await page.getByRole("textbox", { name: "Enlace" }).inputValue();
  await press(page, "Copiar el enlace");
  await see(page, "Enlace copiado");
  await press(page, "Cerrar");
  return link;
}

async function paste(page, text) {
  await go(page, "/m");
  await page.getByLabel("Enlace de tu amigo").fill(text);
  await press(page, "Abrir");
}

test("a whole game by message between two browsers, and its rematch", async (t) => {
  const one = await site.visit(t, "/", PLAYER);
  const start = { side: "white", name: "<i>Uno</i>", fen: "W:W10,11:B23,32" };
  await go(one, `/game/${(await call(one, "POST", "/api/letters/games", start)).id}`);
  await move(one, "11-15");
  await press(one, "Deshacer");
  await holds(one, "11", "white-man");
  await move(one, "10-14");
  const first = await send(one);
  await see(one, "Esperando a tu amigo");

  const two = await site.visit(t, first, PLAYER);
  await see(two, "<i>Uno</i> te invita a jugar");
  await holds(two, "10", "white-man");
  await two.getByLabel("Tu nombre").fill("Dos");
  await press(two, "Jugar");
  await holds(two, "14", "white-man");
  await move(two, "23-19");
  await go(two, "/games");
  await see(two, "Falta enviar");
  await two.goBack();
  await one.goto(await send(two));

  await move(one, "14x23");
  await paste(two, `Te toca: ${await send(one)} ¡Suerte!`);
  await see(one, "Esperando a Dos");
  await move(two, "32-28");
  await press(two, "Tablas");
  await press(two, "Ofrecer tablas");
  await see(two.locator(".prompt"), "Enviar jugada");
  await two.locator("dialog").waitFor({ state: "detached" });
  await one.goto(await send(two));
  await see(one, "Dos ofrece tablas");
  await press(one, "No, gracias");
  await move(one, "23x32");
  await two.goto(await send(one, "Enviar el final"));
  await see(two.locator(".prompt"), "Revancha");
  for (const page of [one, two]) {
    assert.deepEqual((await serverView(page)).outcome, { winner: "white", reason: "no-pieces" });
  }

  await press(two, "Revancha");
  await one.goto(await send(two, "Enviar invitación"));
  await ready(one);
  assert.deepEqual((await serverView(one)).series, { white: 1, black: 0, draws: 0 });
});

test("a friend is told who can be reached, and bad links change nothing", async (t) => {
  const one = await site.visit(t, "/", PLAYER);
  await press(one, "Jugar con un amigo");
  await see(one, /Con cualquiera que tenga internet|Con un amigo en cualquier sitio/);
  const choice = one.getByText("Por mensaje", { exact: true });
  if (await choice.count()) await choice.click();
  await see(one, "Cada jugada viaja en un enlace");
  await press(one, "Empezar");
  await one.locator(".table .board").waitFor();
  await move(one, "10-14");
  await press(one, "Enviar jugada");
  const whatsApp = await one.getByRole("link", { name: "WhatsApp" }).getAttribute("href");
  await press(one, "Cerrar");
  const first = await send(one);
  assert.ok(new URL(whatsApp).searchParams.get("text").endsWith(first));

  const two = await site.visit(t, first, PLAYER);
  const replies = [];
  for (const reply of ["21-17", "22-19"]) {
    await press(two, "Jugar");
    await two.locator(".table .board").waitFor();
    await move(two, reply);
    replies.push(await send(two));
    await call(two, "DELETE", `/api/games/${(await serverView(two)).id}`);
    await two.goto(first);
  }
  await go(one, "/games");
  await see(one, "Esperando");
  await paste(one, replies[0]);
  await holds(one, "17", "black-man");
  await go(one, "/games");
  await see(one, "Te toca");

  await one.goto(replies[1]);
  await see(one, "Este enlace cambia la jugada 1");
  await assertFitsWidth(one);
  await paste(one, replies[0].slice(0, -9));
  await see(one, "Este enlace está cortado");
  await paste(one, first);
  await see(one, "Ese enlace es el tuyo");
  assert.deepEqual((await serverView(one)).actions, ["10-14", "21-17"]);
});
