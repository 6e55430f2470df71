import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, holds, move, openGame, ready, serverView, square, tap } from "./support/play.js";
import { SERVED_ONLY, call, press, see, useSite } from "./support/site.js";

const site = useSite();
const actions = async (page) => (await serverView(page)).actions;
const TWO_ROUTES = "W:W3:B6,7,14,15,32";

test("a newcomer plays a whole game by pointer, then a rematch with the score", async (t) => {
  const page = await site.visit(t);
  await press(page, "Cambiar");
  await page.getByRole("slider", { name: "Nivel" }).fill("1");
  await see(page, "Nivel 1 · Primeros pasos");
  // On the clock the computer's moves are shown without a pause, which shortens the test.
  await page.getByLabel("Con reloj").check();
  await press(page, "Empezar");
  await page.waitForURL(/\/game\//);

  const rematch = page.getByRole("button", { name: "Revancha" });
  for (let turn = 0; ; turn++) {
    await page.locator('.table .board[data-input="move"]').or(rematch).first().waitFor();
    const view = await serverView(page);
    if (view.outcome) break;
    // The first legal move loses soon enough, and the repetition rule ends any shuffling.
    const [route] = view.legal;
    const answered = page.waitForResponse(/\/actions$/);
    if (turn % 2 === 0) await tap(page, ...route.path);
    else
      for (const [hop, to] of route.path.slice(1).entries()) await drag(page, route.path[hop], to);
    assert.equal((await (await answered).json()).actions[view.actions.length], route.notation);
  }

  const { outcome, id } = await serverView(page);
  const title = { white: "¡Has ganado!", black: "Gana Pío" }[outcome.winner] ?? "Tablas";
  await page.getByRole("dialog", { name: title }).waitFor();
  await press(page, "Revancha");
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  await ready(page);
  assert.equal(await page.locator(".near .plate").getAttribute("data-side"), "black");
  const wins = await page.locator(".plate-wins").allTextContents();
  assert.deepEqual(
    wins,
    ["black", "white"].map((side) => (outcome.winner === side ? "1" : "0")),
  );
});

test("the first screen starts a game by its button, or by moving a piece", async (t) => {
  const page = await site.visit(t);
  await page.getByRole("button", { name: "Jugar", exact: true }).click();
  await see(page, "Te toca");
  assert.equal((await serverView(page)).players.black.kind, "computer");

  const other = await site.visit(t);
  await drag(other, "10", "14");
  await see(other, "Te toca");
  assert.equal((await actions(other))[0], "10-14");
});

test("a move is made by keyboard alone, and announced", async (t) => {
  const page = await site.visit(t);
  await openGame(page, { fen: "W:W10:B32" });
  await ready(page);
  const focused = () => page.evaluate(() => document.activeElement.dataset.square);
  for (let presses = 0; presses < 30 && !(await focused()); presses++)
    await page.keyboard.press("Tab");
  assert.equal(await focused(), "11");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowUp");
  const target = await focused();
  await page.keyboard.press("Enter");
  await see(page, "Juegan las negras");
  assert.deepEqual(await actions(page), [`10-${target}`]);
  assert.match(await page.locator(".board [aria-live]").first().textContent(), /10.+1[34]/);
});

test("a capture with two routes is played by the route chosen, never guessed", async (t) => {
  const page = await site.visit(t);
  await openGame(page, { fen: TWO_ROUTES });
  await drag(page, "3", "19");
  assert.deepEqual(await actions(page), []);

  for (const [route, survivors] of [
    ["3x12x19", ["6", "14"]],
    ["3x10x19", ["7", "15"]],
  ]) {
    await page.reload();
    await move(page, route);
    await holds(page, "19", "white-man");
    for (const name of survivors) await holds(page, name, "black-man");
    assert.deepEqual(await actions(page), [route]);
    await page.getByRole("img", { name: "2 fichas comidas" }).waitFor();
    await press(page, "Deshacer");
    await holds(page, "3", "white-man");
  }
});

test("a refused move is explained, and the piece that must capture is lit", async (t) => {
  const page = await site.visit(t);
  await openGame(page, { fen: "W:W1,10:B14,32" });
  await drag(page, "1", "5");
  await see(page, "Comer es obligatorio: te toca comer con esta ficha");
  assert.match(await square(page, "10").getAttribute("class"), /\blit\b/);
  assert.deepEqual(await actions(page), []);
});

test("an offence is answered by a huff, a demand, or letting it pass", async (t) => {
  const page = await site.visit(t);
  const offend = async (fen = "W:W1,10:B14,32") => {
    await openGame(page, { fen, rules: { capture: "huff" } });
    await tap(page, "10");
    assert.equal(await page.locator(".board .target").count(), 0);
    await move(page, "1-5");
    await see(page, "no comió como debía");
  };

  await offend();
  await press(page, "Soplar");
  await holds(page, "10", null);
  await see(page, "Has soplado. Ahora mueve.");
  await move(page, "32-28");
  assert.deepEqual(await actions(page), ["1-5", "huff:10", "32-28"]);

  await offend();
  await press(page, "Obligar a comer");
  await see(page, "Te obligan a comer");
  await holds(page, "1", "white-man");
  await move(page, "10x19");
  assert.deepEqual(await actions(page), ["1-5", "demand", "10x19"]);

  await offend();
  await press(page, "Dejar pasar");
  await move(page, "32-28");
  await holds(page, "10", "white-man");

  await offend("W:W1,10,11:B14,32");
  await press(page, "Soplar");
  await see(page, "Toca la ficha que quieres soplar");
  await tap(page, "11");
  await holds(page, "11", null);
  assert.deepEqual(await actions(page), ["1-5", "huff:11"]);
});

test("a capture is ended by hand where stopping is allowed", async (t) => {
  const page = await site.visit(t);
  for (const capture of ["huff", "may-stop", "optional"]) {
    await openGame(page, { fen: TWO_ROUTES, rules: { capture } });
    await tap(page, "3", "10");
    await press(page, "Listo");
    await page.locator(".move-rows button").waitFor();
    assert.deepEqual(await actions(page), ["3x10"], capture);
  }
});

test("an ending says why, and its last move can be undone", async (t) => {
  const page = await site.visit(t);
  await openGame(page, { fen: "W:W10:B14", black: { level: 1 } });
  await press(page, "Pista");
  await see(page, "Pista: sigue la flecha");
  await move(page, "10x19");
  await see(page.getByRole("dialog", { name: "¡Has ganado!" }), "sin fichas");
  await press(page, "Ver el tablero");
  await press(page, "Deshacer");
  await holds(page, "14", "black-man");
  await see(page, "Te toca");
});

test("two at one screen step through the moves, flip, agree a draw and resign", async (t) => {
  const page = await site.visit(t);
  await openGame(page);
  await move(page, "10-14");
  await move(page, "21-17");
  await press(page, "10-14");
  await holds(page, "21", "black-man");
  await page.keyboard.press("ArrowLeft");
  await holds(page, "10", "white-man");
  await press(page, "Volver a la partida");
  await holds(page, "17", "black-man");

  await press(page, "Girar");
  const top = async (name) => (await square(page, name).boundingBox()).y;
  assert.ok((await top("1")) < (await top("32")));

  await press(page, "Tablas");
  await see(page, "Las blancas ofrecen tablas");
  await press(page, "Aceptar");
  await see(page.getByRole("dialog"), "Tablas de mutuo acuerdo");
  await press(page, "Revancha");
  await see(page, "Juegan las blancas");
  // The colours were swapped, and the players stayed in their chairs.
  assert.ok((await top("1")) > (await top("32")));
  await press(page, "Rendirse");
  await press(page, "Las negras");
  await see(page.getByRole("dialog"), "las negras se han rendido");
});

test("my games lists this browser's games alone, and deletes one", async (t) => {
  const [page, stranger] = [await site.visit(t), await site.visit(t, "/games")];
  await openGame(page, { names: { white: "<b>1</b>" } });
  await openGame(page, { black: { level: 2 } });
  await press(page, "Mis partidas");
  await press(page, "Borrar la partida Tú – Lola");
  await press(page, "Borrar");
  await see(page, "Partida borrada");
  assert.equal((await call(page, "GET", "/api/games")).length, 1);
  await press(page, "<b>1</b> – Negras");
  await see(page, "Juega <b>1</b>");
  await stranger.reload();
  await see(stranger, "Aún no has jugado");
});

test(
  "a move that cannot be stored is taken off the board, with the reason",
  SERVED_ONLY,
  async (t) => {
    const page = await site.visit(t, "/", { expectedErrors: /507/ });
    await openGame(page);
    const error = { code: "disk-full", message: "El disco está lleno.", squares: [] };
    const refuse = (route) => route.fulfill({ status: 507, json: { error } });
    await page.route("**/actions", refuse, { times: 1 });
    await move(page, "10-14");
    await see(page, error.message);
    await holds(page, "10", "white-man");
    await move(page, "11-15");
    assert.deepEqual(await actions(page), ["11-15"]);
  },
);

test("a handicap is given by whoever was chosen, with either colour", async (t) => {
  const page = await site.visit(t);
  await press(page, "Cambiar");
  await page.getByLabel("Negras").check();
  await page.getByText("Dar ventaja").click();
  await page.getByLabel("3", { exact: true }).check();
  await page.locator(".handicap").getByLabel("La máquina").check();
  await press(page, "Empezar");
  await page.waitForURL(/\/game\//);
  const { start_pieces: pieces, players } = await serverView(page);
  const men = (kind) => Object.values(pieces).filter((piece) => piece === kind).length;
  assert.deepEqual([players.white.kind, men("white-man"), men("black-man")], ["computer", 9, 12]);
});
