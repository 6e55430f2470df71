// Lessons, profiles and handicaps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, ready, serverView, square, tap } from "./support/play.js";
import { assertFitsWidth, call, go, PHONE, press, see, useSite } from "./support/site.js";

const site = useSite();

const solved = (page) => page.locator('.tutor[data-tone="solved"] .primary');

async function solve(page, { rules }, { fen, intro, line }) {
  const request = {
    variant: rules.variant,
    rules: rules.house_rules,
    fen,
    actions: [...intro, ...line],
  };
  const steps = (await call(page, "POST", "/api/position", request)).history.slice(intro.length);
  for (const { kind, path, captured } of steps.filter(({ by }) => by === steps[0].by)) {
    await ready(page);
    if (kind === "demand") await page.locator(".tutor-actions .button").first().click();
    else await tap(page, ...(kind === "huff" ? captured : path));
  }
  await solved(page).waitFor();
}

for (const [locale, ids] of [
  ["es", ["basics"]],
  ["en", ["tactics", "spanish", "international"]],
]) {
  test(`a learner on a phone finishes ${ids.join(", ")} in ${locale}`, async (t) => {
    const page = await site.visit(t, "/learn", { viewport: PHONE, locale });
    await assertFitsWidth(page);
    const courses = (await call(page, "GET", "/api/lessons")).filter(({ id }) => ids.includes(id));
    assert.equal(courses.length, ids.length);
    for (const { id, lessons } of courses) {
      await page.locator(`[data-course="${id}"] .lesson-card`).first().click();
      for (const lesson of lessons) {
        await page.waitForURL(`**/learn/${lesson.id}`);
        for (const exercise of lesson.exercises) {
          await solve(page, lesson, exercise);
          await solved(page).click();
        }
      }
      await page.waitForURL((url) => !url.pathname.startsWith("/learn"));
      await go(page, "/learn");
      assert.equal(await page.locator(`[data-course="${id}"] .done`).count(), lessons.length);
    }
  });
}

test("a miss is explained and taken back, and the keyboard finishes the exercise", async (t) => {
  const page = await site.visit(t, "/learn/safety");
  await tap(page, "11", "14");
  await see(page, "no es lo que buscamos");
  await holds(page, "11", "white-man");
  await page.locator(".board .arrow").waitFor();

  await go(page, "/learn/spanish-quality");
  await tap(page, "11", "20");
  await see(page, "Ley de la calidad: ");
  for (const name of ["11", "18"]) await square(page, name).press("Enter");
  await see(page, "A igual cantidad");
  await page.locator(".tutor .primary:focus").waitFor();
});

test("lessons are read aloud, by a voice on the device only", async (t) => {
  const page = await site.visit(t, "/learn/move");
  const installVoices = (voices) =>
    page.evaluate((voices) => {
      window.spoken = [];
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
    }, voices);
  const remote = { name: "remote", lang: "es-ES", localService: false };
  await installVoices([remote]);
  await press(page, "Leer en voz alta");
  await see(page, "ninguna voz en español");

  await installVoices([remote, { name: "local", lang: "es-MX", localService: true }]);
  await press(page, "Leer en voz alta");
  await page.waitForFunction(() => window.spoken.length === 1);
  await tap(page, "11", "14");
  await page.waitForFunction(() => window.spoken.length === 2);
  const [task, praise] = await page.evaluate(() => window.spoken);
  assert.match(task, /^local: La ficha blanca es tuya/);
  assert.match(praise, /^local: ¡Eso es!/);
});

test("profiles keep level, lessons and games apart, and a name stays text", async (t) => {
  const page = await site.visit(t, "/", { viewport: PHONE, expectedErrors: /422/ });
  const level = page.getByText(/^Nivel \d+/).first();
  await press(page, "Cambiar");
  await page.getByRole("slider").fill("9");
  await page.locator("dialog footer .primary").click();
  await page.waitForURL("**/game/*");
  await call(page, "POST", "/api/lessons/move/done", {});

  const name = "<b>Peque</b>";
  await press(page, "¿Quién juega?");
  await press(page, "Añadir un perfil");
  await page.keyboard.press("Enter");
  await see(page, "Escribe un nombre.");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await see(page.locator(".profile.current"), name);
  await assertFitsWidth(page);
  await go(page, "/?new");
  assert.doesNotMatch(await level.textContent(), /Nivel 9/);
  await go(page, "/learn");
  await see(page, "0 de 8");
  await go(page, "/games");
  assert.equal(await page.locator('a[href*="/game/"]').count(), 0);

  await page.reload();
  await press(page, `Juega ${name}. Cambiar de perfil`);
  await press(page, `Borrar el perfil: ${name}`);
  await press(page, "Borrar");
  await see(page.locator(".profile.current"), /^Una lección/);
  await go(page, "/?new");
  assert.match(await level.textContent(), /Nivel 9/);
  await go(page, "/games");
  await page.locator('a[href*="/game/"]').first().waitFor();
});

test("the stronger player can start with four men fewer", async (t) => {
  const page = await site.visit(t, "/");
  await press(page, "Cambiar");
  await page.locator("summary", { hasText: /ventaja/i }).click();
  await page.locator(".handicap").getByRole("radio", { name: "4" }).check();
  await page.locator(".handicap").getByRole("radio", { name: "La máquina" }).check();
  await page.locator("dialog footer .primary").click();
  await page.waitForURL("**/game/*");
  const { start_fen: fen } = await serverView(page);
  assert.equal(fen, "W:W1,2,3,4,5,6,7,8,9,10,11,12:B21,22,23,24,25,26,27,28");

  const giveTwo = async (variant) => {
    const { handicapFen } = await import("/learning/handicap.js");
    return handicapFen({ variant, rules: { first: "black" } }, { side: "white", men: 2 });
  };
  assert.equal(await page.evaluate(giveTwo, "frysk"), "B:W47,48,49:B1,2,3,4,5");
});
