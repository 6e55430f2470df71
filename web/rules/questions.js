// "¿Cómo se juega en tu casa?": one plain question a house rule. Every answer is remembered at once.

import { pieceIcon } from "../board/diagram.js";
import { fill, h, uniqueId } from "../core/dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";
import { chosenRules, fetchRules, setChosenRules } from "./choice.js";
import { sketchFigure } from "./figures.js";

/** @import { RuleChoice, RuleOption, RulesOptions } from "../protocol.js" */
/** @typedef {(key: string, value: string) => void} Answer */

/** What families disagree about most comes first. */
const ORDER = [
  "capture",
  "huff-uses-turn",
  "kings",
  "men-capture-backward",
  "priority",
  "board",
  "first",
  "auto-draw",
];
/** Stands for a variant's own law, where no value of the house rule names it. */
const OWN_LAW = "own";

/**
 * Whether a question changes anything, given the other answers.
 * @param {string} key
 * @param {string | undefined} capture
 */
export function matters(key, capture = "forced") {
  if (key === "huff-uses-turn") return capture === "huff";
  return key !== "priority" || capture === "forced" || capture === "huff";
}

/**
 * The questions for the chosen variant.
 * @param {AbortSignal} signal
 */
export async function houseQuestions(signal) {
  const element = h("div", { class: "questions" });
  const group = uniqueId();
  let shown = await fetchRules(chosenRules(), signal);
  let lastAsked = shown.rules.house_rules;

  /** @param {Record<string, string>} rules */
  const change = async (rules) => {
    lastAsked = rules;
    try {
      const setting = await fetchRules({ variant: shown.rules.variant, rules });
      if (lastAsked !== rules) return;
      shown = setting;
      void setChosenRules({ variant: shown.rules.variant, rules: shown.rules.house_rules });
    } catch (error) {
      lastAsked = shown.rules.house_rules;
      reportFailure(error);
    }
    draw();
  };

  /** @type {Answer} */
  const answer = (key, value) => {
    const rules = { ...lastAsked, [key]: value };
    const kept = Object.entries(rules).filter(
      ([name, said]) => said !== OWN_LAW && matters(name, rules.capture),
    );
    void change(Object.fromEntries(kept));
  };

  const draw = () => {
    const focused = element.querySelector("input:focus")?.getAttribute("name");
    const { variant, house_rules: houseRules, in_force: inForce } = shown.rules;
    const asked = ORDER.filter((key) => matters(key, inForce.capture));
    const options = asked.flatMap((key) => shown.options.filter((option) => option.key === key));
    fill(
      element,
      options.map((option) => question(option, shown, `${group}-${option.key}`, answer)),
      button({
        label: t("guide-reset", { variant: t(`variant-${variant}`) }),
        icon: "undo",
        disabled: Object.keys(houseRules).length === 0,
        onclick: () => change({}),
      }),
    );
    const again = focused && element.querySelector(`[name="${focused}"]:checked`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  };

  draw();
  return element;
}

/**
 * @param {RuleOption} option
 * @param {RulesOptions} setting
 * @param {string} name
 * @param {Answer} answer
 */
function question(option, setting, name, answer) {
  const choices =
    option.default === null
      ? [{ value: OWN_LAW, refusal: null }, ...option.choices]
      : option.choices;
  const refusals = new Set(choices.flatMap((choice) => choice.refusal ?? []));
  return h(
    "fieldset",
    { class: "question", "data-rule": option.key, "aria-describedby": `${name}-refusals` },
    h("legend", {}, t("guide-question", { key: option.key })),
    h(
      "div",
      { class: "answers" },
      choices.map((choice) => answerCard(option, choice, setting, name, answer)),
    ),
    h(
      "div",
      { id: `${name}-refusals`, class: "stack", hidden: refusals.size === 0 },
      [...refusals].map((reason) => h("p", { class: "notice warning small" }, reason)),
    ),
  );
}

/**
 * @param {RuleOption} option
 * @param {RuleChoice} choice
 * @param {RulesOptions} setting
 * @param {string} name
 * @param {Answer} answer
 */
function answerCard({ key, ...option }, { value, refusal }, setting, name, answer) {
  const { variant } = setting.rules;
  const isOwn = value === OWN_LAW;
  const title = isOwn ? t("guide-answer-own") : t(`guide-answer-${key}`, { value });
  const detail = isOwn ? t(`variant-${variant}-summary`) : t(`guide-detail-${key}`, { value });
  const figure = sketchFigure(`${key}-${value}`, setting);
  return h(
    "label",
    { class: ["choice", "answer", figure && "illustrated"] },
    h("input", {
      type: "radio",
      name,
      value,
      checked: value === (option.value ?? OWN_LAW),
      disabled: refusal !== null,
      onchange: () => answer(key, value),
    }),
    figure,
    key === "first" && pieceIcon(value === "white" ? "white-man" : "black-man", variant),
    h(
      "span",
      { class: "answer-text" },
      h("strong", {}, title),
      h("span", { class: "small muted" }, detail),
    ),
  );
}
