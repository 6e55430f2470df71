import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, square, tap } from "./support/play.js";
import {
  SERVED_ONLY,
  PHONE,
  assertFitsWidth,
  call,
  go,
  press,
  see,
  useSite,
} from "./support/site.js";

const site = useSite({ isLocal: true });

const game = (white, black, moves) =>
  `[White "${white}"][Black "${black}"][GameType "20"] ${moves}\n`;
const CLUB = [
  game("Scan", "Flits", "32-28 17-21 33-29 21-26 38-32 11-17 2-0"),
  game("Flits", "Scan", "33-29 17-21 32-28 21-26 38-32 11-17 1-1"),
  game("Moby Dam", "Scan", "32-28 19-23 28x19 14x23 0-2"),
].join("");

async function visit(t, address, options) {
  const page = await site.visit(t, "/library", options);
  await call(page, "PATCH", "/api/preferences", { "analysis-engine": false });
  await page.evaluate(async (text) => {
    const { api } = await import("/core/api.js");
    await api("POST", "/api/library/imports", { body: new Blob([text]) });
  }, CLUB);
  await page.goto(site.origin + address);
  return page;
}

async function play(page, ...moves) {
  for (const move of moves) {
    await tap(page, ...move.split(/[-x]/));
    await page.locator(".tree [aria-current]", { hasText: move }).waitFor();
  }
}

test("the explorer shows an opponent with Black in two taps, and leads to the games", async (t) => {
  const page = await visit(t, "/library", { viewport: PHONE });
  await press(page, "Explorador");
  await see(page, "Ver las 3 partidas");
  await press(page, "Jugador y fechas");
  const scan = page.locator(".player-names > li", { hasText: "Scan" });
  await scan.getByRole("button", { name: "Negras" }).click();
  await see(page, "Ver las 2 partidas");
  await assertFitsWidth(page);
  await page.locator(".explorer-body button", { hasText: "32-28" }).click();
  await press(page, "Ver la partida");
  await press(page, "Moby Dam – Scan");
  await holds(page, "28", "white-man");
  await holds(page, "19", "black-man");

  await press(page, "Datos");
  await press(page, "Scan");
  await see(page, "gana 1, empata 1, pierde 0");
  await page.locator(".favourite-lines a").first().click();
  await holds(page, "26", "black-man");
});

test("with no games the explorer shows the book, marked as such", SERVED_ONLY, async (t) => {
  const page = await visit(t, "/analysis?variant=deluxe");
  const evaluation = { chances: 0.52, lead: 4, winner: null, moves: null };
  const json = [{ move: "10-14", evaluation }];
  await page.route("**/api/analysis/book", (route) => route.fulfill({ json }));
  await press(page, "Explorador");
  await see(page, "Ninguna partida llega aquí.");
  await see(page, "Libro de aperturas de la máquina");
  await page.locator(".explorer-body button", { hasText: "+0,04" }).click();
  await holds(page, "14", "white-man");
});

test("a pattern is drawn, found with the colours swapped, and kept by a reload", async (t) => {
  const page = await visit(t, "/library/search?variant=international");
  await tap(page, "25");
  await see(page, "Ninguna partida coincide.");
  await page.getByLabel("También con los colores").check();
  await see(page, "2 partidas");
  await page.reload();
  await holds(page, "25", "white-man");
  await see(page, "en la jugada 2");
  await page.getByRole("radio", { name: "Material" }).check();
  await page.getByLabel("Fichas negras").fill("19");
  await see(page, "Moby Dam – Scan");
});

test("two windows keep one analysis, which its game then opens", async (t) => {
  const page = await visit(t, "/library");
  await press(page, "Moby Dam – Scan");
  await press(page, "Analizar");
  await play(page, "31-27");
  await see(page, "Guardado");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await play(other, "37-32");
  await see(other, "Guardado");
  await other.close();

  await press(page, "Dibujar flechas y círculos");
  await tap(page, "19", "23", "28", "28");
  await see(page, "los cambios de las dos");
  await see(page.locator(".tree"), "37-32");
  // With no time to be saved, as when an iPhone drops the tab.
  await square(page, "1").click({ button: "right" });
  await page.goto(`${site.origin}/library`);
  await press(page, "Moby Dam – Scan");
  await press(page, "Analizar");
  await see(page, "tu análisis guardado");
  await page.locator(".tree button", { hasText: "31-27" }).click();
  await page.locator(".sketch .ring").nth(1).waitFor();
  assert.equal(await page.locator(".sketch .arrow").count(), 1);
  assert.equal((await call(page, "GET", "/api/analyses")).length, 1);
});

test("a repertoire is drilled until it is known, and a review holds a game against it", async (t) => {
  const page = await visit(t, "/analysis?line=10-14,22-19,5-10", { viewport: PHONE });
  await press(page, "Más");
  await press(page, "Practicar el repertorio");
  await press(page, "Con blancas");
  await see(page, "¿Qué juegas aquí?");
  await tap(page, "9", "13");
  await see(page, "Tu repertorio dice 10-14");
  for (const next of ["Siguiente línea", "Terminar"]) {
    await tap(page, "10", "14");
    await holds(page, "19", "black-man");
    await tap(page, "5", "10");
    await press(page, next);
  }
  await see(page, "Próximo repaso");

  const { id, seats } = await call(page, "POST", "/api/games", {});
  await call(page, "POST", `/api/games/${id}/actions`, { seq: 0, action: "9-13" }, seats.white);
  await go(page, `/review?game=${id}`);
  await see(page, "en la jugada 1, con 9-13. Tenías preparada 10-14.");
});

test(
  "thinking goes on with five lines until it is stopped, and tables state their cost",
  SERVED_ONLY,
  async (t) => {
    const page = await site.visit(t, "/analysis");
    await press(page, "Seguir pensando");
    await page.getByRole("combobox", { name: "Líneas" }).selectOption("5");
    await page.locator(".engine-lines > li").nth(4).waitFor();
    const dropped = page.waitForEvent("requestfailed", (it) => it.url().includes("deep=true"));
    await press(page, "Detener");
    await dropped;
    await press(page, "Más");
    await press(page, "Tablas de finales");
    await see(page, /Coste aproximado: .* MB de disco/);
    await press(page, "Construir las de 6 piezas");
    await see(page, "Construyendo Deluxe, 6 piezas");
    await press(page, "Detener");
    await see(page, "Construir las de 6 piezas");
  },
);
