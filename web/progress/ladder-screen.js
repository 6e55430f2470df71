// The ten rivals, from the gentlest up. Any of them can be played at any time.

import { h } from "../core/dom.js";
import { levelLabel } from "../game/words.js";
import { t } from "../i18n.js";
import { openNewGame } from "../play/new-game.js";
import { termsOf } from "../play/setup-fields.js";
import { challenge, savedSetup } from "../play/start.js";
import { chosenRules, rulesLabel } from "../rules/choice.js";
import { button } from "../ui/controls.js";
import { fetchProgress, gamesIn, loadProgressStyles, progressIn } from "./progress.js";
import {
  MOST_STARS,
  TOP_LEVEL,
  portrait,
  rivalName,
  rivalTitle,
  rivalWords,
  stars,
} from "./rivals.js";

/** @import {ProgressView, RivalView} from "./protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const [progress] = await Promise.all([fetchProgress(signal), loadProgressStyles()]);
  const won = progress.rivals.reduce((sum, rival) => sum + rival.stars, 0);
  setTitle(t("rivals-title"));
  root.append(
    h(
      "div",
      { class: "page stack" },
      h(
        "header",
        { class: "row ladder-heading" },
        h("h1", {}, t("rivals-title")),
        h(
          "span",
          { class: "badge warning" },
          t("rivals-star-total", { won, all: TOP_LEVEL * MOST_STARS }),
        ),
      ),
      nextRival(progress),
      h(
        "ol",
        { class: "ladder" },
        progress.rivals.map((rival) => rung(rival, rival.level === progress.next_rival)),
      ),
      h("p", { class: "small muted" }, t("rivals-how")),
    ),
  );
}

/** @param {ProgressView} progress */
function nextRival(progress) {
  const level = progress.next_rival ?? TOP_LEVEL;
  const closest = progressIn(progress, chosenRules().variant).closest_level;
  const terms = [rulesLabel(chosenRules()), ...termsOf(savedSetup())].join(" · ");
  return h(
    "section",
    { class: "card next-rival" },
    portrait(level),
    h(
      "div",
      {},
      h("p", { class: "eyebrow" }, progress.next_rival ? t("rivals-next") : t("rivals-all-beaten")),
      h("h2", {}, rivalTitle(level)),
      h("p", { class: "muted" }, rivalWords(level, "about")),
    ),
    h(
      "div",
      { class: "row" },
      button({
        label: t("rivals-play", { name: rivalName(level) }),
        icon: "play",
        kind: "primary",
        onclick: () => challenge(level),
      }),
      button({
        label: `${t("rivals-closest")}: ${rivalName(closest)}`,
        onclick: () => challenge("closest"),
      }),
      h(
        "p",
        { class: "small muted" },
        terms,
        button({
          label: t("setup-change"),
          kind: "quiet",
          onclick: () => openNewGame({ mode: "computer" }),
        }),
      ),
    ),
  );
}

/**
 * @param {RivalView} rival
 * @param {boolean} isNext
 */
function rung({ level, stars: count, tally }, isNext) {
  const card = button({ label: "", kind: "rung", onclick: () => challenge(level) });
  const games = gamesIn(tally);
  card.replaceChildren(
    portrait(level),
    h(
      "span",
      { class: "rung-text" },
      h("strong", {}, rivalName(level)),
      " ",
      h("span", {}, levelLabel(level)),
      " ",
      games > 0 && h("span", {}, t("progress-tally", { wins: tally.wins, games })),
    ),
    stars(count),
  );
  return h("li", { class: [count > 0 && "beaten", isNext && "next"] }, card);
}
