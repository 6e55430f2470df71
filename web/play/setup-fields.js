// The questions asked before a game. Each writes its answer into the object that it is given.

import { pieceIcon } from "../board/diagram.js";
import { fill, h } from "../core/dom.js";
import { SIDES } from "../game/sides.js";
import { levelLabel, sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { handicapField } from "../learning/handicap.js";
import { TOP_LEVEL, portrait, rivalTitle } from "../progress/rivals.js";
import { chooseRules, chosenRules, rulesLabel } from "../rules/choice.js";
import { button, checkbox, choiceGroup, field } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";
import { levelFor } from "./start.js";

/** @import {ClockChoice, Pace, Setup} from "./start.js" */

const LONGEST_NAME = 40;
const MOST_MINUTES = 180;
const MOST_INCREMENT = 180;

/**
 * @param {Setup} setup
 * @param {string} variant
 */
export function levelField(setup, variant) {
  const rival = h("output", { class: "level-name", "aria-hidden": true });
  const slider = h("input", { type: "range", min: 1, max: TOP_LEVEL, value: setup.level });
  slider.ariaLabel = t("setup-level");
  const draw = () => {
    const level = slider.valueAsNumber;
    const words = [h("strong", {}, rivalTitle(level)), h("span", {}, levelLabel(level))];
    fill(rival, portrait(level), h("span", {}, words));
    slider.ariaValueText = `${levelLabel(level)}: ${rivalTitle(level)}`;
  };
  const showChoice = async () => {
    const wasAtMyLevel = setup.atMyLevel;
    const level = await levelFor(setup, variant);
    if (setup.atMyLevel !== wasAtMyLevel) return;
    slider.valueAsNumber = level;
    draw();
  };
  const automatic = checkbox(t("rivals-closest-check"), setup.atMyLevel, (checked) => {
    setup.atMyLevel = checked;
    showChoice().catch(reportFailure);
  });
  const read = () => {
    setup.level = slider.valueAsNumber;
    setup.atMyLevel = /** @type {HTMLInputElement} */ (automatic.control).checked = false;
    draw();
  };
  /** @type {(label: string, icon: "minus" | "plus", by: number) => HTMLElement} */
  const nudge = (label, icon, by) =>
    button({
      label,
      icon,
      iconOnly: true,
      onclick: () => {
        slider.valueAsNumber += by;
        read();
      },
    });
  slider.addEventListener("input", read);
  draw();
  showChoice().catch(reportFailure);
  return h(
    "div",
    { class: "level-field" },
    rival,
    nudge(t("setup-easier"), "minus", -1),
    slider,
    nudge(t("setup-harder"), "plus", 1),
    automatic,
  );
}

/**
 * @param {Setup} setup
 * @param {string} variant
 */
export function colourField(setup, variant) {
  /** @type {{value: Setup["colour"], label: string, picture?: Node}[]} */
  const options = SIDES.map((side) => ({
    value: side,
    label: sideName(side),
    picture: pieceIcon(`${side}-man`, variant),
  }));
  return choiceGroup({
    legend: t("setup-colour"),
    options: [...options, { value: "random", label: t("setup-random") }],
    value: setup.colour,
    onchange: (colour) => (setup.colour = colour),
  });
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(name: string) => unknown} oninput
 */
export function nameField(label, value, oninput) {
  const input = h("input", { value, maxlength: LONGEST_NAME, autocomplete: "off" });
  input.placeholder = t("setup-optional");
  input.addEventListener("input", () => oninput(input.value));
  return field(label, input);
}

/** @param {Setup["names"]} names */
export function namesField(names) {
  const fields = SIDES.map((side) =>
    nameField(t("setup-name-of", { side }), names[side], (name) => (names[side] = name)),
  );
  return h("div", { class: "field-pair" }, fields);
}

/**
 * @param {ClockChoice} clock
 * @param {boolean} mayDiffer whether each side may have its own time
 */
export function clockField(clock, mayDiffer) {
  if (clock.kind === "each" && !mayDiffer) clock.kind = "same";
  const paces = h("div", { class: "stack paces" });
  const draw = () => {
    paces.hidden = clock.kind === "none";
    const same = clock.kind === "same" ? [paceFields(clock.white, "both")] : [];
    const rows = clock.kind === "each" ? SIDES.map((side) => paceFields(clock[side], side)) : same;
    fill(paces, rows, h("p", { class: "muted small" }, t("clock-increment-help")));
  };
  /** @type {ClockChoice["kind"][]} */
  const kinds = mayDiffer ? ["none", "same", "each"] : ["none", "same"];
  const choice = choiceGroup({
    legend: t("clock-title"),
    options: kinds.map((kind) => ({ value: kind, label: t("clock-kind", { kind }) })),
    value: clock.kind,
    onchange: (kind) => {
      clock.kind = kind;
      draw();
    },
  });
  draw();
  return [choice, paces];
}

/**
 * @param {Pace} pace
 * @param {string} side
 */
function paceFields(pace, side) {
  /** @type {(key: keyof Pace, limits: object) => HTMLElement} */
  const number = (key, limits) => {
    const input = h("input", { type: "number", required: true, value: pace[key], ...limits });
    input.addEventListener("input", () => {
      if (input.validity.valid) pace[key] = input.valueAsNumber;
    });
    return input;
  };
  return h(
    "div",
    { class: "field-pair" },
    field(
      t("clock-minutes", { side }),
      number("minutes", { min: 0.5, step: 0.5, max: MOST_MINUTES }),
    ),
    field(t("clock-increment"), number("increment", { min: 0, max: MOST_INCREMENT })),
  );
}

/**
 * What a game against the computer will have besides its rival: "Blancas", "10 min + 5 s".
 * @param {Setup} setup
 */
export function termsOf({ colour, clock, handicaps }) {
  const terms = [
    colour === "random" ? t("setup-random") : sideName(colour),
    clock.kind !== "none" && t("clock-short", clock.white),
    handicaps.computer.men > 0 && t("setup-with-handicap"),
  ];
  return terms.filter((term) => term !== false);
}

/** The remembered rules, and the way to change them. */
export function rulesField() {
  const label = h("span", {}, rulesLabel(chosenRules()));
  const change = async () => {
    await chooseRules();
    label.textContent = rulesLabel(chosenRules());
  };
  return h(
    "div",
    { class: "field" },
    h("span", {}, t("setup-rules")),
    h("div", { class: "rules-line" }, label, button({ label: t("setup-change"), onclick: change })),
  );
}

/**
 * Folded away until it is used.
 * @param {Setup} setup
 * @param {string} variant
 */
export function handicapDetails({ mode, handicaps }, variant) {
  const opponent = mode === "computer" ? t("game-computer") : t("game-opponent");
  const names = mode === "one-screen" ? undefined : { white: t("setup-me"), black: opponent };
  const value = handicaps[mode];
  return h(
    "details",
    { class: "folded", open: value.men > 0 },
    h("summary", {}, t("setup-handicap")),
    handicapField({ value, variant, names, onchange: (chosen) => (handicaps[mode] = chosen) }),
  );
}
