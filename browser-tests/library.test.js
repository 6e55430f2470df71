import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { holds, serverView } from "./support/play.js";
import { PHONE, assertFitsWidth, call, go, press, see, useSite } from "./support/site.js";

const site = useSite();

const filler = `[Event "Liga"][White "Scan"][Black "Kingsrow"] 1. 33-28 1-1\n`.repeat(60);
const FILE = `${filler}
[Event "Peña <b>de otoño</b>"][White "Moby Dam"][Black "Scan"]
1. 32-28 {Ocupa el centro <img src=x>} 19-23 (1... 18-23) 2. 28x19 14x23 2-0
[Event "Liga"][White "Scan"][Black "Moby Dam"] 1. 32-28 19-23 2. 31-27 0-2`;

/** Drops a file, or pastes text, on the page. */
function bring(page, { file, text }) {
  return page.evaluate(
    ({ file, text }) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([file], "club.pdn"));
      else data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        file ? new DragEvent("drop", init) : new ClipboardEvent("paste", init),
      );
    },
    { file, text },
  );
}

test("a dropped file is kept, filtered, stepped through, downloaded and played on", async (t) => {
  const page = await site.visit(t, "/library");
  await bring(page, { file: FILE });
  await see(page, "Página 1 de 2");
  await page.reload();
  await press(page, "Verla");
  await see(page, /Partida 62, línea 64: jugada 2, 31-27/);

  await page.getByLabel("Resultado").selectOption("Ganan las blancas");
  await page.getByLabel("Jugador").fill("moby");
  await page.getByLabel("Torneo").fill("otono");
  await page.waitForURL(/event=otono/);
  await see(page, "Peña <b>de otoño</b>");
  await press(page, "Moby Dam – Scan");

  await press(page, "32-28•");
  await see(page, "Ocupa el centro <img src=x>");
  await page.keyboard.press("ArrowRight");
  await holds(page, "23", "black-man");
  await see(page, "En su lugar: 18-23");

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Descargar")]);
  assert.equal(download.suggestedFilename(), "moby-dam-scan.pdn");
  assert.match(await readFile(await download.path(), "utf8"), /19-23 \(1\.\.\. 18-23\) 2\. 28x19/);

  await page.goBack();
  assert.equal(await page.getByLabel("Jugador").inputValue(), "moby");
  await page.goForward();
  await press(page, "19-23•");
  await press(page, "Jugar aquí");
  await press(page, "Empezar");
  await page.waitForURL(/\/game\//);
  assert.deepEqual((await serverView(page)).moves, ["28x19"]);
});

test("a pasted FEN opens at once, and says what was assumed", async (t) => {
  const page = await site.visit(t, "/library", { viewport: PHONE });
  await bring(page, { text: "W:W1,K14:B19,32" });
  await holds(page, "14", "white-king");
  await see(page, "se ha supuesto Deluxe");
  await assertFitsWidth(page);

  await press(page, "Texto pegado");
  await page.getByRole("combobox", { name: "Variante" }).selectOption("spanish");
  await press(page, "Pegar texto");
  await page.getByLabel("Partidas en PDN").fill("W:W1,K14:B19,32");
  await press(page, "Importar");
  await page.waitForURL(/\/library\/\w+-1/);
  await see(page.locator(".library-place"), "Españolas");
});

test("a file that is not PDN is refused, and an import can be removed", async (t) => {
  const page = await site.visit(t, "/library", { viewport: PHONE, expectedErrors: /422/ });
  const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer });
  await page
    .locator("input[type=file]")
    .setInputFiles([
      file("fotos.zip", Buffer.from([80, 75, 3, 4, 0, 0, 1])),
      file("club.pdn", Buffer.from(FILE, "latin1")),
    ]);
  await see(page, "62 partidas importadas, 1 con errores.");
  await see(page, "fotos.zip: Esto no es texto");
  await press(page, "Página siguiente");
  await see(page, "Peña <b>de otoño</b>");
  await assertFitsWidth(page);

  await press(page, "Quitar");
  await press(page, "Quitar");
  await page.locator(".library.is-empty").waitFor();
});

test("an import's faulty game, encoding and variant can each be corrected", async (t) => {
  const page = await site.visit(t, "/library", { viewport: PHONE, expectedErrors: /422/ });
  const text = '[White "Peña"][Black "Muñoz"] 1. 32-28 19-23 2. 31-27 {nota} 14x23 0-2';
  const file = { name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") };
  await page.locator("input[type=file]").setInputFiles(file);
  await see(page, "se ha supuesto windows-1252");
  await press(page, "Elegir otra codificación");
  const dialog = page.locator("dialog");
  await dialog.getByRole("combobox").selectOption("windows-1250");
  await see(dialog, "Peńa");
  await press(page, "Leer de nuevo");
  await see(page, "Peńa – Muńoz");
  assert.equal(await page.locator(".imports > a").count(), 2);

  await press(page, "Corregir");
  await press(page, "Guardar");
  await see(dialog, "Línea 1 de la partida");
  const editor = dialog.getByRole("textbox");
  await editor.fill((await editor.inputValue()).replace("31-27", "28x19"));
  await press(page, "Guardar");
  await see(page, "Partida corregida.");
  await press(page, "Corregir la variante");
  await dialog.getByRole("combobox").selectOption("giveaway");
  await press(page, "Leer de nuevo");
  await see(page, /1 partida leída como [^,]+\.$/);
});

test("my games are downloaded for the profile in use", async (t) => {
  const page = await site.visit(t, "/library");
  const profile = await page.evaluate(async () => {
    const { addProfile, profileId } = await import("/learning/profile.js");
    return addProfile("Peque").then(profileId);
  });
  await call(page, "POST", "/api/games", { event: "Primero" });
  await call(page, "POST", "/api/games", { event: "Segundo", profile });
  await go(page, "/library");
  const saving = page.waitForEvent("download");
  await press(page, "Descargar mis partidas en PDN");
  const pdn = await readFile(await (await saving).path(), "utf8");
  assert.deepEqual(pdn.match(/Primero|Segundo/g), ["Segundo"]);
});
