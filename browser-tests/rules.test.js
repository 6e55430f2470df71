// The house-rule questions, the variant picker and the rules pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFitsWidth, call, go, PHONE, press, see, useSite } from "./support/site.js";

const site = useSite();

const answer = (page, key, value) => page.locator(`[data-rule="${key}"] input[value="${value}"]`);

test("house rules are remembered, for each variant apart, and the rules page follows them", async (t) => {
  const page = await site.visit(t, "/rules/house", { viewport: PHONE });
  await assertFitsWidth(page);
  await answer(page, "capture", "forced").focus();
  await page.keyboard.press("ArrowUp");
  await see(page, "Deluxe · comer es opcional");
  await page.keyboard.press("ArrowUp");
  await answer(page, "huff-uses-turn", "yes").check();
  await see(page, "con soplo · soplar gasta el turno");

  await press(page, "Variantes");
  const names = page.locator(".variant strong");
  await names.first().waitFor();
  assert.equal(await names.count(), 17);
  assert.deepEqual((await names.allTextContents()).slice(0, 3), [
    "Deluxe",
    "Españolas",
    "Internacionales",
  ]);
  await assertFitsWidth(page);
  await page.locator('input[value="spanish"]').check();
  assert.equal(await page.locator(".play-bar strong").textContent(), "Españolas");
  await page.locator('input[value="deluxe"]').check();
  await page.evaluate(async () =>
    (await import("/core/preferences.js")).setPreference("flush", true),
  );

  await page.goto(`${site.origin}/rules`);
  await see(page.locator('[data-chapter="huff"]'), "con eso gasta su turno");
  await see(page.locator('[data-chapter="huff"]'), "Regla de la casa");
  await assertFitsWidth(page);
});

test("a house rule that makes no sense is refused with the reason", async (t) => {
  const page = await site.visit(t, "/rules/frisian", { expectedErrors: /422/ });
  await press(page, "Jugar con estas reglas");
  await page.waitForURL((url) => !url.pathname.startsWith("/rules"));
  await go(page, "/rules/house");
  const { options } = await call(page, "POST", "/api/rules", { variant: "frisian" });
  const { refusal } = options.find(({ key }) => key === "board").choices[0];
  assert.ok(await answer(page, "board", "8").isDisabled());
  await see(page, refusal);
  assert.ok(await answer(page, "priority", "own").isChecked());
  await go(page, "/rules/frisian?board=8");
  await see(page, refusal);
});

for (const [locale, draws] of [
  ["es", { italian: /4 veces/, international: /25 jugadas/, turkish: /una sola pieza/ }],
  ["en", { spanish: /20 moves/, frisian: /7 moves/, deluxe: /neither could the other/ }],
]) {
  test(`every variant has its page in ${locale}, draws included`, async (t) => {
    const page = await site.visit(t, "/rules", { locale, viewport: PHONE });
    for (const { name } of await call(page, "GET", "/api/variants")) {
      await go(page, `/rules/${name}`);
      assert.match(
        await page.locator('[data-chapter="draws"] ul').textContent(),
        draws[name] ?? /\w/,
      );
      await assertFitsWidth(page);
    }
    await go(page, "/rules/international?auto-draw=no");
    assert.equal(await page.locator('[data-chapter="draws"] li').count(), 1);
  });
}

/** In the page: sets each diagram of some rules' page on the real board, and lists what it gets wrong. */
async function faultsInDiagrams(choice) {
  const { api } = await import("/core/api.js");
  const { chaptersOf } = await import("/rules/chapters.js");
  const { piecesOf, SKETCH_SIZE, sketchFor } = await import("/rules/sketches.js");
  const setting = await api("POST", "/api/rules", { body: choice });
  const { size, squares } = setting.board;
  const faults = [];
  let checked = 0;
  for (const chapter of chaptersOf(setting)) {
    const sketch = sketchFor(chapter.sketch, setting.board);
    if (!sketch) continue;
    const up = sketch.farRow ? size - (sketch.size ?? SKETCH_SIZE) : 1;
    const nameAt = (file, rank) => squares.find((at) => at.file === file && at.rank === rank)?.name;
    const right = nameAt(0, up) ? 0 : 1;
    const real = (name) => nameAt("abcdefg".indexOf(name[0]) + right, Number(name[1]) - 1 + up);
    const placed = Object.entries(piecesOf(sketch)).map(([name, kind]) => [real(name), kind]);
    const routesAmong = async (pieces) => {
      const body = {
        ...choice,
        rules: { ...choice.rules, "auto-draw": "no" },
        pieces: Object.fromEntries(pieces),
        turn: "white",
      };
      return (await api("POST", "/api/position", { body })).legal.map(({ path }) => String(path));
    };
    // Out of everybody's way, so that the game is not over.
    const distant = [nameAt(0, size - 1) ?? nameAt(1, size - 1), "black-man"];
    const whites = placed.filter(([, kind]) => kind.startsWith("white"));
    const [legal, quiet] = [
      await routesAmong([...placed, distant]),
      await routesAmong([...whites, distant]),
    ];
    const expect = (routes = [], among, isAllowed) => {
      for (const route of routes) {
        checked++;
        if (among.includes(String(route.split(" ").map(real))) !== isAllowed)
          faults.push(`${chapter.sketch}: ${route}`);
      }
    };
    expect(sketch.legal, legal, true);
    expect(sketch.steps, quiet, true);
    // Where capturing is free, a crossed move is one that can be huffed.
    if (setting.rules.in_force.capture !== "huff") expect(sketch.illegal, legal, false);
  }
  return checked > 0 ? faults : ["nothing was checked"];
}

test("every arrow on the rules pages is true to the rules that it illustrates", async (t) => {
  const page = await site.visit(t, "/rules");
  const choices = (await call(page, "GET", "/api/variants")).map(({ name }) => ({ variant: name }));
  for (const variant of ["deluxe", "turkish"]) {
    for (const { key, value, choices: values } of (
      await call(page, "POST", "/api/rules", { variant })
    ).options) {
      const others = values.filter((other) => other.value !== value && !other.refusal);
      choices.push(...others.map((other) => ({ variant, rules: { [key]: other.value } })));
    }
  }
  const faults = [];
  for (const choice of choices) {
    const found = await page.evaluate(faultsInDiagrams, choice);
    faults.push(...found.map((fault) => `${JSON.stringify(choice)} ${fault}`));
  }
  assert.deepEqual(faults, []);
});

test("a shared page names its house rules, and ignores what a link has gathered", async (t) => {
  const page = await site.visit(t, "/rules/deluxe?board=10&fbclid=abc&capture=huff&kings=flying");
  const lead = await page.locator(".page-heading > p").textContent();
  assert.equal(lead, "Deluxe, con estas reglas de la casa: 10×10, con soplo, dama voladora.");
  for (const screen of ["analysis", "editor"]) {
    await go(page, `/${screen}?variant=deluxe&board=10&utm_source=x`);
    await page.locator('.board [data-square="50"]').waitFor();
  }
});

test("playing by somebody else's rules leaves one's own as they were", async (t) => {
  const page = await site.visit(t, "/rules/house");
  await answer(page, "capture", "huff").check();
  await go(page, "/rules/deluxe?kings=flying");
  await press(page, "Jugar con estas reglas");
  await press(page, "Empezar");
  await see(page.locator(".game-caption"), "Deluxe · dama voladora");
  await go(page, "/?new");
  await see(page.locator(".home-ways"), "Deluxe · con soplo");
});

test("the pages give the laws that the game is played by", async (t) => {
  const page = await site.visit(t, "/rules");
  for (const [variant, chapter, text] of [
    ["international", "draws", /16 jugadas de cada bando\. La cuenta sigue/],
    ["russian", "draws", /Con 6 o 7 piezas.*tras 60 jugadas/],
    ["russian", "crown", /corona al instante/],
    ["frisian", "king", /más de 3 veces/],
    ["italian", "capture", /nunca puede comer una dama/],
    ["czech", "priority", /comer con una dama/],
    ["thai", "chain", /puede dar media vuelta/],
    ["giveaway", "end", /Ganas cuando te toca y no tienes jugada/],
  ]) {
    await go(page, `/rules/${variant}`);
    assert.match(await page.locator(`[data-chapter="${chapter}"]`).textContent(), text);
  }
});
