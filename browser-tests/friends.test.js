import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, move, openGame, ready, serverView, tap } from "./support/play.js";
import {
  SERVED_ONLY,
  NETWORK_ERRORS,
  PHONE,
  TELEVISION,
  press,
  see,
  useSite,
} from "./support/site.js";

const site = useSite();
const PLAYER = { viewport: PHONE, expectedErrors: NETWORK_ERRORS };
const shownLink = (page) => page.getByRole("textbox", { name: "Enlace" }).inputValue();

/** Two browsers at one game: White invites, and Black accepts. */
async function seatTwo(t, request = {}, options = PLAYER) {
  const white = await site.visit(t, "/", options);
  const { id } = await openGame(white, { ...request, black: "invite" });
  const black = await site.visit(t, await shownLink(white), options);
  await press(black, "Aceptar y jugar");
  await see(white, "En línea");
  await see(black, "En línea");
  return { id, white, black };
}

test(
  "the first to accept an invitation plays, and later visitors watch",
  SERVED_ONLY,
  async (t) => {
    const host = await site.visit(t, "/", PLAYER);
    assert.equal(await host.evaluate(() => isSecureContext), false);
    await press(host, "Jugar con un amigo");
    await host.getByLabel("Tu nombre").fill("<i>Uno</i>");
    await press(host, "Empezar");
    await host.getByRole("img", { name: "Código QR" }).waitFor();
    await press(host, "Copiar el enlace");
    await see(host, "Enlace copiado");
    const link = await shownLink(host);

    const preview = await site.visit(t, link);
    await see(preview, "<i>Uno</i> te invita a jugar");
    assert.equal((await serverView(host)).players.black.seated, false);

    const guest = await site.visit(t, link, PLAYER);
    await guest.getByLabel("Tu nombre").fill("Dos");
    await guest.keyboard.press("Enter");
    await host.getByRole("dialog").waitFor({ state: "detached" });
    await move(host, "10-14");
    await see(guest, "Te toca");
    await see(host, "Juega Dos");
    assert.equal(new URL(guest.url()).hash, "");

    await preview.reload();
    await see(preview, "Alguien ya aceptó esta invitación");
    await holds(preview, "14", "white-man");
    assert.equal(await preview.locator(".board").getAttribute("data-input"), "none");
    await guest.close();
    await see(host, "Sin conexión");
  },
);

test(
  "two players and a spectator come through drops and a restart, each move once",
  SERVED_ONLY,
  async (t) => {
    const expectedErrors = new RegExp(`${NETWORK_ERRORS.source}|status of 409`);
    const { id, white, black } = await seatTwo(t, {}, { ...PLAYER, expectedErrors });
    const television = await site.visit(t, `/watch/${id}`, { ...PLAYER, viewport: TELEVISION });
    const allSee = async (name, piece) => {
      for (const page of [white, black, television]) await holds(page, name, piece);
    };
    await move(white, "10-14");
    await allSee("14", "white-man");

    site.relay.cut();
    await see(black, "Reconectando");
    await tap(black, "21", "17");
    await see(black, "Tu jugada se enviará al volver.");
    site.relay.mend();
    await allSee("17", "black-man");

    // The move arrives and its acknowledgement does not, so it is sent again.
    await see(white, "Te toca");
    site.relay.losesAnswers = true;
    await tap(white, "12", "16");
    const stored = `http://127.0.0.1:${site.server.port}/api/games/${id}`;
    while ((await (await fetch(stored)).json()).seq < 3);
    // A socket that came back first would bring the news, and nothing would be repeated.
    site.relay.refusesWebSockets = true;
    const repeat = white.waitForResponse((response) => response.url().endsWith("/actions"));
    site.relay.cut();
    site.relay.mend();
    assert.equal((await repeat).status(), 409);
    await white.locator(".move-rows button", { hasText: "12-16" }).waitFor({ state: "attached" });
    site.relay.refusesWebSockets = false;
    await allSee("16", "white-man");

    await site.server.kill();
    await see(television, "Reconectando");
    await site.server.run();
    await move(black, "25-21");
    await allSee("21", "black-man");
    await white.reload();
    await ready(white);
    assert.deepEqual((await serverView(white)).actions, ["10-14", "21-17", "12-16", "25-21"]);
  },
);

test("take-backs, the huff, draws and rematches pass between browsers", SERVED_ONLY, async (t) => {
  const request = { fen: "W:W1,10:B14,32", rules: { capture: "huff" } };
  const { id, white, black } = await seatTwo(t, request);
  const television = await site.visit(t, `/watch/${id}`);
  await television.evaluate(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: "es-ES", localService: true }];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await press(television, "Voz");
  assert.equal(await white.getByRole("button", { name: "Pista" }).count(), 0);

  await move(white, "10-13");
  await press(white, "Deshacer");
  await see(black, "Tu rival pide deshacer su jugada");
  await see(black, "si no aceptas, puedes soplar");
  await press(black, "Aceptar");
  await holds(white, "10", "white-man");
  await move(white, "1-5");
  await press(black, "Soplar");
  await holds(white, "10", null);

  await press(black, "Tablas");
  await press(black, "Ofrecer tablas");
  await press(white, "No, gracias");
  await see(black, "Tablas rechazadas");
  await press(black, "Rendirse");
  await press(black, "Me rindo");
  await see(television, "las negras se han rendido");
  assert.deepEqual((await television.evaluate(() => window.spoken)).slice(-3), [
    "Blancas: de 1 a 5.",
    "Las negras soplan la ficha de 10.",
    "Ganan las blancas: las negras se han rendido.",
  ]);

  await white.getByRole("dialog").waitFor();
  await press(white, "Revancha");
  await see(black, "Tu rival quiere la revancha");
  await press(black, "Aceptar");
  for (const page of [white, black, television])
    await page.waitForURL((url) => !url.href.includes(id));
  assert.match(television.url(), /\/watch\//);
  await holds(television, "10", "white-man");
});

test("a seat is carried to another device", SERVED_ONLY, async (t) => {
  const { white, black } = await seatTwo(t);
  await press(white, "Más");
  await press(white, "Seguir en otro dispositivo");
  const tablet = await site.visit(t, await shownLink(white));
  assert.equal(new URL(tablet.url()).hash, "");
  await move(tablet, "10-14");
  await holds(black, "14", "white-man");
});

test("one screen's clocks differ, pause, are adjusted and fall, on the tabletop too", async (t) => {
  const page = await site.visit(t);
  await press(page, "Dos en esta pantalla");
  await page.getByLabel("Tiempos distintos").check();
  await page.getByLabel("Minutos, negras").fill("3");
  await press(page, "Empezar");
  const blackClock = page.locator('.plate[data-side="black"] .clock');
  await see(blackClock, "3:00");
  await press(page, "Pausa");
  await see(page, "Relojes en pausa");
  await press(page, "Más");
  await press(page, "Ajustar los relojes");
  await page.getByRole("group", { name: "Negras" }).getByText("−1 min").click();
  await press(page, "Listo");
  await see(blackClock, "2:00");

  await press(page, "Más");
  await press(page, "Frente a frente, sobre la mesa");
  const far = page.getByRole("region", { name: "Negras" });
  assert.equal(await far.evaluate((place) => getComputedStyle(place).rotate), "180deg");
  await move(page, "10-14");
  await see(far, "Te toca");
  await far.locator(".clock.running").waitFor();

  await openGame(page, { clock: { initial_ms: 1000, increment_ms: 0 } });
  await see(page, "se les acabó el tiempo");
});
