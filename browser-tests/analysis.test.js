import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { drag, holds, ready, square, tap } from "./support/play.js";
import {
  IS_PHONE_APP,
  PHONE,
  SERVED_ONLY,
  assertFitsWidth,
  call,
  dismissDialog,
  go,
  press,
  see,
  useSite,
} from "./support/site.js";

const site = useSite();

const treeText = async (page) => (await page.locator(".tree").innerText()).replace(/\s+/g, " ");

async function play(page, ...moves) {
  for (const move of moves) {
    await tap(page, ...move.split(/[-x]/));
    await page.locator(".tree [aria-current]", { hasText: move }).waitFor();
  }
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path(), "utf8");
}

test("variations and comments are saved, reopened and exported", async (t) => {
  const page = await site.visit(t, "/analyses");
  await page.getByRole("link", { name: "Tablero de análisis" }).click();
  await page.locator(".engine-lines > li").nth(2).waitFor();
  await page.locator(".board .arrow").first().waitFor();
  await page.getByLabel("Motor").uncheck();

  await play(page, "10-14", "23-19");
  await press(page, "Jugada anterior");
  await holds(page, "23", "black-man");
  await play(page, "22-19");
  await press(page, "Comentar");
  await page.getByLabel("Comentario").fill("<b>más sólida</b>");
  await page.getByLabel("!?", { exact: true }).check();
  await press(page, "Listo");
  await page.keyboard.press("ArrowUp");
  await holds(page, "22", "black-man");
  await page.keyboard.press("ArrowDown");
  await holds(page, "22", null);
  await press(page, "Principal");
  await see(page, "Guardado");

  await page.reload();
  await holds(page, "22", null);
  assert.match(await treeText(page), /^1\. 10-14 ?22-19!\? ?<b>más sólida<\/b> ?1… 23-19$/);
  await press(page, "Más");
  const pdn = await downloaded(page, "Descargar en PDN");
  assert.match(pdn, /1\. 10-14 22-19!\? \{<b>más sólida<\/b>\} \(1\.\.\. 23-19\)/);

  await go(page, "/analyses");
  await see(page, "3 jugadas");
  await press(page, "Borrar «Sin nombre»");
  await press(page, "Borrar");
  await see(page, "Aún no tienes ninguno.");
});

test("a won ending gets its exact verdict, on a phone and in English", async (t) => {
  const address = "/analysis?variant=deluxe&fen=W:WK13,K19:BK20";
  const page = await site.visit(t, address, { viewport: PHONE, locale: "en" });
  await see(page, /White wins in \d+/);
  await see(page, "Certain result");
  await assertFitsWidth(page);
  await page.locator(".engine-lines button").nth(1).click();
  await page.locator(".tree button").nth(1).waitFor();
});

test("a win by the tables that a move limit may yet draw is a word, not a lead", async (t) => {
  const page = await site.visit(t, "/analyses");
  const chips = await page.evaluate(async () => {
    const { evaluationChip } = await import("/coach/evaluation.js");
    return [7800, 9375, -9375].map((lead) => {
      const chip = evaluationChip({ chances: Number(lead > 0), lead, winner: null, moves: null });
      return `${chip.dataset.leader} ${chip.textContent}`;
    });
  });
  assert.deepEqual(chips, ["white +78,00", "white ganando", "black ganando"]);
});

test("an offence can be huffed or demanded in analysis", async (t) => {
  const page = await site.visit(t, "/analysis?variant=deluxe&capture=huff");
  await play(page, "10-14", "23-19", "9-13");
  await page.locator(".engine-lines > li:first-child", { hasText: "soplo 14" }).waitFor();
  await press(page, "Obligar a comer");
  await holds(page, "9", "white-man");
  await press(page, "Jugada anterior");
  await see(page, "Obligar a comer");
  await tap(page, "14");
  await holds(page, "14", null);
  assert.match(await treeText(page), /¡a comer!.*soplo 14/);
});

test("leaving the board ends its search", async (t) => {
  const page = await site.visit(t, "/analysis");
  await see(page, /Profundidad \d+/);
  // In the phone app a search is a worker, and elsewhere a request.
  const ended = IS_PHONE_APP
    ? page
        .workers()
        .find((it) => it.url().endsWith("thinker.js"))
        .waitForEvent("close")
    : page.waitForEvent("requestfailed", (it) => it.url().includes("/analysis/lines"));
  await go(page, "/analyses");
  const what = await ended;
  if (IS_PHONE_APP) assert.ok(!page.workers().includes(what));
  else assert.match(what.failure().errorText, /ABORTED/);
});

test("a player of a live link game is refused", SERVED_ONLY, async (t) => {
  const page = await site.visit(t, "/analyses", { expectedErrors: /403/ });
  const { id } = await call(page, "POST", "/api/games", { black: "invite" });
  for (const screen of ["analysis", "review"]) {
    await go(page, `/${screen}?game=${id}`);
    await see(page, "cuando termine la partida");
  }
});

test("the editor says what is impossible, and hands its position on", async (t) => {
  const page = await site.visit(t, "/editor", { viewport: PHONE });
  await press(page, "Vaciar");
  await see(page, "El tablero está vacío");
  await tap(page, "30");
  await see(page.locator(".prompt"), "30");
  await drag(page, "30", "10");
  await see(page, "La partida ya habría terminado");
  await page.getByLabel("Dama negra").check();
  await ready(page);
  await square(page, "32").focus();
  await page.keyboard.press("Enter");
  await see(page, "Posición lista");
  assert.equal(await page.getByLabel(/^FEN/).inputValue(), "W:W10:BK32");
  await assertFitsWidth(page);

  await page.getByLabel(/^FEN/).fill("B:W10:B14,99");
  await page.keyboard.press("Enter");
  await see(page.locator(".prompt"), "99");
  await page.getByLabel(/^FEN/).fill("B:W10:B14");
  await page.keyboard.press("Enter");
  await holds(page, "14", "black-man");
  await press(page, "Diagrama");
  assert.match(await downloaded(page, "Descargar SVG"), /<title>B:W10:B14<\/title>/);
  await press(page, "Cerrar");
  await press(page, "Analizar");
  await see(page, "Las negras ganan en 1");
});

test("the editor keeps its position through a reload, a game and the rules dialog", async (t) => {
  const page = await site.visit(t, "/editor?variant=spanish&fen=W:WK1,10:B22");
  await tap(page, "30");
  await page.reload();
  await holds(page, "30", "white-man");
  assert.doesNotMatch(await page.locator(".prompt").innerText(), /FEN/);
  await tap(page, "30", "11");
  await press(page, "Españolas");
  await dismissDialog(page);
  await press(page, "Jugar");
  await press(page, "Empezar");
  await page.waitForURL(/\/game\//);
  await page.goBack();
  await press(page, "Españolas");
  await page.getByLabel("Variante").selectOption("deluxe");
  await press(page, "Listo");
  await page.waitForURL(/variant=deluxe&fen=/);
  assert.equal(await page.getByLabel(/^FEN/).inputValue(), "W:WK1,10,11:B22");
});
