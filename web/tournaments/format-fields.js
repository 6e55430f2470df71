// The questions about how a tournament is scored and played. Each writes into the object it is given.

import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { t } from "../i18n.js";
import { clockField } from "../play/setup-fields.js";
import { chooseRules, chosenRules, rulesLabel } from "../rules/choice.js";
import { button, checkbox, choiceGroup, field } from "../ui/controls.js";
import { redraw } from "./redraw.js";

/** @import {ClockChoice} from "../play/start.js" */
/** @import {RulesChoice} from "../rules/choice.js" */
/** @import {Scoring, System, Tiebreak} from "./protocol" */
/**
 * @typedef {object} Options
 * @property {Scoring} scoring
 * @property {Tiebreak[]} tiebreaks
 * @property {RulesChoice} rules
 * @property {ClockChoice} clock
 */

const LONGEST_NAME = 80;
const MOST_ROUNDS = 99;

/** @type {System[]} */
const SYSTEMS = ["swiss", "round-robin", "double-round-robin"];
/** @type {Tiebreak[]} */
const TIEBREAKS = [
  "solkoff",
  "median-solkoff",
  "truncated-solkoff",
  "sonneborn-berger",
  "direct-encounter",
  "wins",
];

/** @param {string} value */
export function nameInput(value) {
  return h("input", { value, maxlength: LONGEST_NAME, autocomplete: "off" });
}

/** @param {number} least */
export function roundsField(least) {
  const input = h("input", { type: "number", required: true, min: least, max: MOST_ROUNDS });
  return { input, element: field(t("tournament-rounds"), input) };
}

/**
 * @param {System} value
 * @param {(system: System) => void} onchange
 */
export function systemField(value, onchange) {
  const options = SYSTEMS.map((system) => ({
    value: system,
    label: t("tournament-system", { system }),
  }));
  return choiceGroup({ legend: t("tournament-system-label"), options, value, onchange });
}

/** @param {Options} options */
export function optionFields(options) {
  const rules = h("span", {}, rulesLabel(options.rules));
  const changeRules = async () => {
    await chooseRules();
    options.rules = chosenRules();
    rules.textContent = rulesLabel(options.rules);
  };
  return [
    choiceGroup({
      legend: t("tournament-scoring"),
      options: [
        { value: /** @type {Scoring} */ ("2-1-0"), label: "2 – 1 – 0" },
        { value: /** @type {Scoring} */ ("1-0.5-0"), label: "1 – ½ – 0" },
      ],
      value: options.scoring,
      onchange: (scoring) => (options.scoring = scoring),
    }),
    tiebreaksField(options),
    h(
      "div",
      { class: "field" },
      h("span", {}, t("setup-rules")),
      h(
        "div",
        { class: "rules-line" },
        rules,
        button({ label: t("setup-change"), onclick: changeRules }),
      ),
    ),
    ...(isPhoneApp ? [] : clockField(options.clock, options.clock.kind === "each")),
    !isPhoneApp && h("p", { class: "muted small" }, t("tournament-terms-explained")),
  ];
}

/** @param {Options} options */
function tiebreaksField(options) {
  const list = h("ol", { class: "tiebreak-order" });
  /** @type {(tiebreaks: Tiebreak[], focused: string) => void} */
  const change = (tiebreaks, focused) => {
    options.tiebreaks = tiebreaks;
    draw();
    /** @type {HTMLElement | null} */ (list.querySelector(focused))?.focus();
  };
  /** @param {{tiebreak: Tiebreak, at: number}} item */
  const row = ({ tiebreak, at }) => {
    const [name, own] = [t(`tiebreak-${tiebreak}`), `[data-tiebreak="${tiebreak}"]`];
    const others = () => options.tiebreaks.filter((other) => other !== tiebreak);
    const raise = () => {
      const order = others();
      order.splice(at - 1, 0, tiebreak);
      change(order, `${own} ${at > 1 ? "button" : "input"}`);
    };
    return h(
      "li",
      { "data-tiebreak": tiebreak },
      checkbox(at < 0 ? name : `${at + 1}. ${name}`, at >= 0, (isOn) =>
        change(isOn ? [...others(), tiebreak] : others(), `${own} input`),
      ),
      at > 0 &&
        button({
          label: t("tiebreak-raise", { name }),
          icon: "previous",
          iconOnly: true,
          onclick: raise,
        }),
      h("p", { class: "muted small" }, t("tiebreak-explained", { tiebreak })),
    );
  };
  const draw = () => {
    const all = [...new Set([...options.tiebreaks, ...TIEBREAKS])];
    redraw(
      list,
      all.map((tiebreak) => ({ tiebreak, at: options.tiebreaks.indexOf(tiebreak) })),
      row,
    );
  };
  draw();
  return h("fieldset", { class: "field" }, h("legend", {}, t("tiebreak-order")), list);
}
