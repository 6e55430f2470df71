// The rules of one variant under some house rules: those in the address, or else those chosen.

import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { openNewGame } from "../play/new-game.js";
import { button, linkButton } from "../ui/controls.js";
import { chaptersOf, openingOf } from "./chapters.js";
import { chosenRules, fetchRules, houseRuleLabels, rulesIn, setChosenRules } from "./choice.js";
import { sketchFigure, startFigure } from "./figures.js";
import { showRulesScreen } from "./frame.js";

/** @import { RulesOptions } from "../protocol.js" */

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const { params, query, signal } = screen;
  const asked = params.variant ? await rulesIn(query, params.variant, signal) : chosenRules();
  const setting = await fetchRules(asked, signal);
  const { variant, house_rules: rules } = setting.rules;
  const name = t(`variant-${variant}`);
  const changes = houseRuleLabels(rules).join(", ");
  const heading = {
    tab: "/rules",
    title: t("guide-rules-of", { variant: name }),
    // The summary describes the plain variant, and a house rule may contradict any word of it.
    lead: changes
      ? t("guide-lead-house", { variant: name, changes })
      : t(`variant-${variant}-summary`),
  };
  await showRulesScreen(
    screen,
    heading,
    opening(setting),
    h(
      "div",
      { class: "chapters" },
      chaptersOf(setting).map((chapter) => chapterCard(chapter, setting)),
    ),
  );
}

/** @type {(texts: (string | false)[]) => HTMLElement[]} */
const paragraphs = (texts) => texts.flatMap((text) => (text ? h("p", {}, text) : []));

/** @param {RulesOptions} setting */
function opening(setting) {
  const { variant, house_rules: rules } = setting.rules;
  const play = async () => {
    const saved = Object.entries(chosenRules(variant).rules);
    // One game under somebody else's rules must not cost a family its own.
    if (saved.some(([key, value]) => rules[key] !== value))
      return openNewGame({ start: { variant, rules } });
    setChosenRules({ variant, rules });
    await navigate("/?new");
  };
  return h(
    "section",
    { class: "card chapter opening" },
    startFigure(setting, { numbers: true, label: t("guide-start-figure") }),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, t("guide-title", { chapter: "opening" })),
      paragraphs(openingOf(setting)),
      h(
        "div",
        { class: "row" },
        button({ label: t("guide-play"), icon: "play", kind: "primary", onclick: play }),
        linkButton({ href: "/learn", label: t("guide-learn"), icon: "lesson" }),
      ),
    ),
  );
}

/**
 * @param {import("./chapters.js").Chapter} chapter
 * @param {RulesOptions} setting
 */
function chapterCard({ id, paragraphs: texts, points = [], note, sketch, keys = [] }, setting) {
  const isHouseRule = keys.some((key) => key in setting.rules.house_rules);
  return h(
    "section",
    { class: "card chapter", "data-chapter": id },
    sketch && sketchFigure(sketch, setting),
    h("h2", {}, t("guide-title", { chapter: id })),
    isHouseRule && h("p", {}, h("span", { class: "badge warning" }, t("guide-house-rule"))),
    paragraphs(texts),
    points.length > 0 &&
      h(
        "ul",
        {},
        points.map((point) => h("li", {}, point)),
      ),
    note && h("p", { class: "small muted" }, note),
  );
}
