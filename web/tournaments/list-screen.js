// This browser's tournaments, and its events of loose games.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { language, t } from "../i18n.js";
import { logo } from "../shell/logo.js";
import { linkButton } from "../ui/controls.js";
import { loadTournamentStyles } from "./styles.js";
import { progressText } from "./words.js";

/** @import {GameSummary} from "../protocol" */
/** @import {TournamentSummary} from "./protocol" */

const PAGE = 100;

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const { root, query, signal, setTitle } = screen;
  /** @type {[TournamentSummary[], GameSummary[], unknown]} */
  const [tournaments, games] = await Promise.all([
    api("GET", "/api/tournaments", { signal }),
    organisedGames(signal),
    loadTournamentStyles(),
  ]);
  const event = query.get("event");
  if (event !== null) {
    const own = games.filter((game) => game.event === event);
    return (await import("./event-screen.js")).showEvent(screen, event, own);
  }

  setTitle(t("tournament-list"));
  const events = [...new Set(games.flatMap((game) => game.event ?? []))];
  const cards = [
    ...tournaments.map((it) =>
      card(`/organise/${it.id}`, it.name, progressText(it), it.updated_at),
    ),
    ...events.map((name) => {
      const own = games.filter((game) => game.event === name);
      const href = `/organise?${new URLSearchParams({ event: name })}`;
      return card(href, name, t("organiser-loose-games", { count: own.length }), own[0].updated_at);
    }),
  ];
  const create = { label: t("tournament-new"), href: "/organise/new" };
  const title = h("h1", {}, t("tournament-list"));
  const content =
    cards.length > 0
      ? [
          h("header", {}, title, linkButton({ ...create, icon: "plus", kind: "primary" })),
          h("ul", { class: "card-grid tournament-list" }, cards),
        ]
      : h(
          "div",
          { class: "stack empty" },
          logo(),
          title,
          h(
            "p",
            { class: "muted" },
            t("tournament-introduction", { host: isPhoneApp ? "phone" : "server" }),
          ),
          linkButton({ ...create, icon: "plus", kind: "primary large" }),
        );
  root.append(h("section", { class: "page stack tournament" }, content));
}

/**
 * @param {string} href
 * @param {string} name
 * @param {string} progress
 * @param {number} changedAt
 */
function card(href, name, progress, changedAt) {
  const date = new Date(changedAt).toLocaleDateString(language(), { dateStyle: "long" });
  const lines = [h("h2", {}, name), h("p", {}, progress), h("p", { class: "muted small" }, date)];
  return h("li", {}, h("a", { class: "card", href }, lines));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<GameSummary[]>}
 */
async function organisedGames(signal) {
  const games = [];
  for (;;) {
    const query = `organised=true&offset=${games.length}&limit=${PAGE}`;
    const page = await api("GET", `/api/games?${query}`, { signal });
    games.push(...page);
    if (page.length < PAGE) return games;
  }
}
