// A profile's page: its rating, results, accuracy and medals.

import { fetchPractice } from "../coach/practice/deck.js";
import { fill, h } from "../core/dom.js";
import { t } from "../i18n.js";
import { avatar } from "../learning/avatar.js";
import { currentOf, fetchProfiles } from "../learning/profile.js";
import { challenge } from "../play/start.js";
import { chosenRules } from "../rules/choice.js";
import { button, linkButton } from "../ui/controls.js";
import { card, headline } from "./card.js";
import { lineGraph } from "./graph.js";
import { medal, medalName } from "./medals.js";
import { fetchProgress, gamesIn, loadProgressStyles, progressIn } from "./progress.js";
import { accuracyCard, mistakesCard } from "./reviews.js";
import { portrait, rivalName } from "./rivals.js";
import { changeBadge } from "./victory.js";

/** @import {MedalView, Tally, VariantProgress} from "./protocol" */

/** With fewer games than this, a rating is little more than a guess. */
const SETTLED_GAMES = 6;
/** Rating points above and below the line: enough to take in a rival. */
const MARGIN = 140;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const profiles = await fetchProfiles();
  const [progress, practice] = await Promise.all([
    fetchProgress(signal),
    fetchPractice(signal),
    loadProgressStyles(),
  ]);
  const profile = currentOf(profiles);
  const title = profile.name ? t("progress-of", { name: profile.name }) : t("progress-menu");
  const played = progress.variants.filter(
    ({ variant, tally }) =>
      gamesIn(tally) > 0 || practice.games.some((game) => game.variant === variant),
  );
  const chosen = progressIn(progress, chosenRules().variant);
  const first = played.includes(chosen) ? chosen : (played[0] ?? chosen);
  const cards = h("div", { class: "progress-cards" });
  /** @param {VariantProgress} variant */
  const draw = (variant) =>
    fill(
      cards,
      ratingCard(variant),
      resultsCard(variant),
      accuracyCard(practice, variant.variant),
      mistakesCard(practice),
    );
  draw(first);
  const picker = h(
    "select",
    { "aria-label": t("progress-variant") },
    played.map((each) => h("option", { selected: each === first }, t(`variant-${each.variant}`))),
  );
  picker.addEventListener("change", () => draw(played[picker.selectedIndex]));
  setTitle(title);
  root.append(
    h(
      "div",
      { class: "page stack" },
      h(
        "header",
        { class: "progress-heading" },
        avatar(profile, profiles),
        h(
          "div",
          {},
          h("h1", {}, title),
          h("a", { class: "small", href: "/profiles" }, t("progress-switch")),
        ),
        played.length > 1 && picker,
      ),
      cards,
      medalCase(progress.medals),
    ),
  );
}

/** @param {VariantProgress} progress */
function ratingCard({ variant, history, levels, rated_games: count }) {
  const title = t("progress-rating", { variant: t(`variant-${variant}`) });
  const scale = h("p", { class: "small muted" }, t("progress-scale"));
  if (count === 0) return card(title, h("p", {}, t("progress-unrated")), scale);
  const values = history.map(({ rating }) => rating);
  const [now, before] = [values[values.length - 1], values.at(-2)];
  const [low, high] = [Math.min(...values) - MARGIN, Math.max(...values) + MARGIN];
  const rivals = levels.map((value, index) => ({ value, label: [portrait(index + 1), value] }));
  return card(
    title,
    headline(
      now,
      t(count < SETTLED_GAMES ? "progress-provisional" : "progress-rated", { count }),
      before !== undefined && changeBadge(now - before),
    ),
    lineGraph({
      points: history.map(({ at, rating }) => ({ at, value: rating })),
      range: [low, high],
      marks: rivals.filter(({ value }) => low <= value && value <= high),
      label: t("progress-graph", { from: values[0], to: now, count: values.length }),
    }),
    scale,
  );
}

/** @param {VariantProgress} progress */
function resultsCard({ variant, tally, closest_level: level }) {
  const kinds = /** @type {const} */ (["wins", "draws", "losses"]);
  const share = (/** @type {keyof Tally} */ kind) =>
    h("span", { class: kind, style: { flex: tally[kind] } });
  return card(
    t("progress-results"),
    h(
      "dl",
      { class: "tally" },
      kinds.map((kind) =>
        h(
          "div",
          { class: kind },
          h("dt", {}, t(`progress-${kind}`)),
          h("dd", { class: "big-figure" }, tally[kind]),
        ),
      ),
    ),
    h("div", { class: "tally-bar" }, kinds.filter((kind) => tally[kind] > 0).map(share)),
    h(
      "p",
      { class: "closest" },
      portrait(level),
      t("progress-closest", { name: rivalName(level) }),
    ),
    h(
      "div",
      { class: "row" },
      button({
        label: t("rivals-closest"),
        icon: "play",
        kind: "primary",
        onclick: () => challenge("closest", chosenRules(variant)),
      }),
      linkButton({ label: t("rivals-title"), href: "/rivals" }),
    ),
  );
}

/** @param {MedalView[]} medals */
function medalCase(medals) {
  const won = medals.filter(({ done, goal }) => done === goal);
  /** @param {MedalView} each */
  const item = (each) => {
    const { id, done, goal } = each;
    const isWon = won.includes(each);
    return h(
      "li",
      { class: isWon ? "won" : "wanted" },
      medal(id),
      h("strong", {}, medalName(id)),
      h("span", { class: "muted" }, t(`medal-${id}-how`, { goal })),
      h("span", { class: "visually-hidden" }, isWon ? t("medals-won") : t("medals-wanted")),
      !isWon && done > 0 && h("span", { class: "badge" }, `${done} / ${goal}`),
    );
  };
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "row" },
      h("h2", {}, t("medals-title")),
      h(
        "span",
        { class: "badge warning" },
        t("medals-count", { won: won.length, all: medals.length }),
      ),
    ),
    h(
      "ul",
      { class: "medal-case" },
      [...won, ...medals.filter((each) => !won.includes(each))].map(item),
    ),
  );
}
