import assert from "node:assert/strict";
import { test } from "node:test";
import { move } from "./support/play.js";
import { NETWORK_ERRORS, PHONE, SERVED_ONLY } from "./support/site.js";
import { assertFitsWidth, call, go, see, useSite } from "./support/site.js";

const site = useSite();
const NAMES = "Ana Bea Ciro Dani Eva Fran Gael Hugo Inés Juan Kira Lola <b>Mar</b>".split(" ");
const SERVER_AWAY = new RegExp(`${NETWORK_ERRORS.source}|status of 409`);

const shownLink = (page) => page.getByRole("textbox", { name: "Enlace" }).inputValue();
const table = (page, board) => page.getByRole("listitem", { name: `Mesa ${board}`, exact: true });
const choices = (page, board) => table(page, board).locator("[aria-pressed]");
const chosen = (page, board, at) =>
  choices(page, board).nth(at).and(page.locator('[aria-pressed="true"]'));
const [WHITE, DRAW, BLACK] = [0, 1, 2];

/** By keyboard: a click where the last one fell would be taken for half of a double tap. */
async function press(page, name) {
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))").last();
  const named = (role) => scope.getByRole(role, { name, exact: true, disabled: false });
  await named("button").or(named("link")).last().press("Enter");
}

async function record(page, board, choice) {
  await choices(page, board).nth(choice).click();
  await chosen(page, board, choice).waitFor();
}

async function pair(page, round) {
  await press(page, `Emparejar la ronda ${round}`);
  await page.getByRole("heading", { name: `Ronda ${round}` }).waitFor();
}

async function downloaded(page, label) {
  await press(page, "Más");
  const download = page.waitForEvent("download");
  await press(page, label);
  return (await (await (await download).createReadStream()).toArray()).join("");
}

async function pagesPrinted(page, format) {
  return String(await page.pdf({ format })).match(/\/Type\s*\/Page\b/g).length;
}

test("a five-round Swiss of 13, on wood and on screens", SERVED_ONLY, async (t) => {
  const options = { viewport: PHONE, expectedErrors: SERVER_AWAY };
  const desk = await site.visit(t, "/organise/new", options);
  const rows = NAMES.map((name, at) => `${name}\t${1500 - at}\t${at % 2 ? "3.º A" : "3.º B"}`);
  await desk.getByLabel("Jugadores").fill(["Nombre\tElo\tCurso", ...rows].join("\n"));
  await see(desk, "Rondas recomendadas: 5");
  await press(desk, "Crear y emparejar");
  await see(desk, "Descansa <b>Mar</b> (+2)");
  await assertFitsWidth(desk);
  const [{ id, token }] = await call(desk, "GET", "/api/tournaments");
  const wall = await site.visit(t, `/tournament/${id}`, { expectedErrors: SERVER_AWAY });

  // Round 1: table 1 plays on screens, and White's battery goes flat.
  await press(desk, "Más opciones de la mesa 1");
  await press(desk, "Jugar esta mesa en pantallas");
  const seat = async (name, button) => {
    await desk.getByRole("group", { name }).getByRole("button", { name: button }).click();
    if (button !== "Ver el pase") await press(desk, button);
    const player = await site.visit(t, await shownLink(desk), options);
    await press(player, "Aceptar y jugar");
    await player.getByRole("dialog").waitFor({ state: "detached" });
    await press(desk, "Cerrar");
    return player;
  };
  const flat = await seat("Ana", "Ver el pase");
  const black = await seat("Gael", "Ver el pase");
  await move(await seat("Ana", "Dar un pase nuevo"), "10-14");
  await flat.getByRole("button", { name: "Pantalla gigante" }).waitFor();
  await press(desk, "Cerrar");
  await see(wall.locator(".live-card"), "Juegan las negras");
  const game = (await call(desk, "GET", `/api/tournaments/${id}`)).rounds[0][0].game;
  const { seats } = await call(black, "GET", `/api/games/${game}/seats`);
  await call(
    black,
    "POST",
    `/api/games/${game}/actions`,
    { seq: 1, action: "resign" },
    seats.black,
  );
  await chosen(desk, 1, WHITE).waitFor();
  for (const board of [2, 3, 4, 5, 6]) await record(desk, board, board % 3);
  await pair(desk, 2);
  await see(wall, "Ronda 2 de 5");

  // Round 2: a second device, which cannot overwrite what it has not seen.
  const second = await site.visit(t, `/organise/${id}#token=${token}`, options);
  await press(second, "Más opciones de la mesa 1");
  for (const board of [1, 2, 3, 4, 5, 6]) await record(desk, board, WHITE);
  await press(second, "No se presentó nadie");
  await see(second, "tu cambio no se ha guardado");
  await chosen(second, 1, WHITE).waitFor();
  await press(second, "Jugadores");
  await second.getByRole("button", { name: /^Lola/ }).click();
  await second.getByLabel("Se retira del torneo").check();
  await press(second, "Guardar");
  await see(wall, "se retiró");

  await site.server.kill();
  await see(wall, "Sin conexión");
  await site.server.run();
  await press(desk, "Ronda anterior");
  await choices(desk, 2).nth(DRAW).click();
  await press(desk, "Corregir");
  await chosen(desk, 2, DRAW).waitFor();
  for (const round of [3, 4, 5]) {
    await pair(desk, round);
    for (const board of [1, 2, 3, 4, 5, 6]) await record(desk, board, (board + round) % 3);
  }
  await see(wall, "Terminado");

  const { rounds } = await call(desk, "GET", `/api/tournaments/${id}`);
  const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
  for (const { white, black, result } of rounds.flat()) {
    points[white] += { white: 2, bye: 2, draw: 1, black: 0 }[result];
    if (black) points[black] += { white: 0, draw: 1, black: 2 }[result];
  }
  const onWall = (column) => wall.locator(`.standings tbody ${column}`).allTextContents();
  assert.deepEqual(
    (await onWall(".score")).map(Number),
    (await onWall("bdi")).map((it) => points[it]),
  );
  assert.equal(new Set(rounds.flat().map((it) => String([it.white, it.black].sort()))).size, 32);
  assert.ok(!JSON.stringify(rounds.slice(2)).includes("Lola"));

  const pdn = await downloaded(desk, "Descargar las partidas (PDN)");
  assert.equal(pdn.match(/\[Round "\d"\]/g).length, 30);
  assert.match(pdn, /1\. 10-14/);
  await press(desk, "Diplomas");
  assert.deepEqual([await pagesPrinted(desk, "A4"), await pagesPrinted(desk, "Letter")], [13, 13]);
});

test("a round robin on wood, with a duplicate, a swap and a late entry", async (t) => {
  const page = await site.visit(t, "/organise", { viewport: PHONE });
  await press(page, "Nuevo torneo");
  await page.getByLabel("Jugadores").fill("1. Ana\n2. Luis\n3. Eva\n4. ana");
  await see(page, "Parecen repetidos: Ana / ana");
  await page.getByLabel("Jugadores").fill("1. Ana\n2. Luis\n3. Eva");
  await press(page, "Crear y emparejar");
  await see(page, "Todos contra todos · 3 jugadores · Ronda 1 de 3");
  await press(page, "Jugadores");
  await press(page, "Añadir jugadores");
  await page.getByRole("dialog").getByRole("textbox").fill("Paz");
  await press(page, "Añadir");
  await see(page, "4 jugadores");
  await press(page, "Mesas");
  await press(page, "Cambiar el emparejamiento");
  await page.getByRole("combobox").selectOption({ label: "Paz (sin mesa)" });
  await press(page, "Cambiar");
  for (const round of [1, 2, 3]) {
    if (round > 1) await pair(page, round);
    for (const board of [1, 2]) await record(page, board, round === 1 ? BLACK : DRAW);
  }
  await see(page, "¡El torneo ha terminado!");
  assert.match(await downloaded(page, "Descargar la clasificación (CSV)"), /^1.Eva..4/m);

  await go(page, "/organise/new");
  await page.getByLabel("O usa la lista de otro torneo").selectOption({ index: 1 });
  await see(page, "4 jugadores");
});

test(
  "an event of loose games keeps its tickets, its boards and its PDN",
  SERVED_ONLY,
  async (t) => {
    const page = await site.visit(t);
    const names = { white: "Ana", black: "Luis" };
    await call(page, "POST", "/api/games", {
      white: "invite",
      black: "invite",
      names,
      event: "A & B",
    });
    await go(page, "/organise");
    await page.getByRole("link", { name: /A & B/ }).click();
    await see(page, "Esperando a los jugadores");
    await press(page, "Todos los códigos");
    await see(page, "contra Luis");
    assert.equal(await page.getByRole("img", { name: "Código QR" }).count(), 2);
    await press(page, "Cerrar");
    const download = page.waitForEvent("download");
    await press(page, "Descargar PDN");
    const pdn = (await (await (await download).createReadStream()).toArray()).join("");
    assert.match(pdn, /\[White "Ana"\]/);
  },
);
