// This browser's games.

import { createDiagram } from "../board/diagram.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { geometryOf } from "../game/playback.js";
import { SIDES } from "../game/sides.js";
import { levelLabel, outcomeTitle, pairing } from "../game/words.js";
import { language, t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { gamePath } from "../live/live-game.js";
import { correspondentIn } from "../messages/friend.js";
import { fetchRules, rulesLabel } from "../rules/choice.js";
import { logo } from "../shell/logo.js";
import { button } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { openNewGame } from "./new-game.js";
import { loadPlayStyles } from "./styles.js";
import { rulesOf } from "./start.js";

/** @import {GameSummary, RulesOptions} from "../protocol" */

const PAGE = 24;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  setTitle(t("games-title"));
  const list = h("ul", { class: "card-grid game-cards" });
  const heading = h("h1", { tabindex: -1 }, t("games-title"));
  const empty = h(
    "div",
    { class: "stack empty" },
    logo(),
    h("p", { class: "muted" }, t("games-none")),
  );
  const more = button({ label: t("games-more"), onclick: loadMore });
  const showIfEmpty = () => (empty.hidden = list.childElementCount > 0 || !more.hidden);
  const boardOf = boardFinder(signal);

  async function loadMore() {
    const query = `profile=${profileId()}&offset=${list.childElementCount}&limit=${PAGE + 1}`;
    /** @type {GameSummary[]} */
    const games = await api("GET", `/api/games?${query}`, { signal });
    /** @type {string[]} */
    const unsent = games.some(correspondentIn)
      ? await api("GET", "/api/letters/unsent", { signal })
      : [];
    const cards = games.slice(0, PAGE).map(async (game) =>
      gameCard(game, await boardOf(game), unsent.includes(game.id), () => {
        showIfEmpty();
        heading.focus({ preventScroll: true });
      }),
    );
    list.append(...(await Promise.all(cards)));
    more.hidden = games.length <= PAGE;
    showIfEmpty();
  }

  await Promise.all([loadMore(), loadPlayStyles()]);
  const start = { label: t("setup-new-game"), kind: "primary", onclick: () => openNewGame() };
  root.append(
    h(
      "section",
      { class: "page stack" },
      h("header", { class: "row title-row" }, heading, button({ ...start, icon: "plus" })),
      empty,
      list,
      more,
    ),
  );
}

/**
 * Asks once for the board of each set of rules.
 * @param {AbortSignal} signal
 */
function boardFinder(signal) {
  /** @type {Map<string, Promise<RulesOptions>>} */
  const asked = new Map();
  return (/** @type {GameSummary} */ game) => {
    const body = rulesOf(game);
    const answer = asked.get(JSON.stringify(body)) ?? fetchRules(body, signal);
    asked.set(JSON.stringify(body), answer);
    return answer;
  };
}

/**
 * @param {GameSummary} game
 * @param {RulesOptions} setting
 * @param {boolean} isUnsent whether a friend who plays by message lacks its latest link
 * @param {() => void} onDeleted
 */
function gameCard(game, setting, isUnsent, onDeleted) {
  const { id, pieces, mine, players } = game;
  const title = pairing(game, mine);
  const level = players.white.level ?? players.black.level;
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const remove = async () => {
    if (!(await deleteGame(id, title, isLiveWithFriend(game)))) return;
    card.remove();
    onDeleted();
  };
  /** @type {HTMLElement} */
  const card = h(
    "li",
    { class: "card game-card" },
    h("div", {}, createDiagram({ geometry: geometryOf(setting), pieces, orientation: mine[0] })),
    h(
      "div",
      { class: "game-card-text" },
      h("h2", {}, h("a", { href: `/game/${id}` }, title)),
      standing(game, isUnsent),
      h(
        "p",
        {},
        rulesLabel(rulesOf(game)),
        level && ` · ${levelLabel(level)}`,
        game.event && ` · ${game.event}`,
      ),
      h("p", {}, when.format(game.updated_at)),
    ),
    button({
      label: t("games-delete-named", { title }),
      icon: "trash",
      iconOnly: true,
      kind: "quiet",
      onclick: remove,
    }),
  );
  return card;
}

/**
 * @param {GameSummary} game
 * @param {boolean} isUnsent
 */
function standing(game, isUnsent) {
  const { outcome, mine, turn, players } = game;
  /** @type {(text: string, tone: string) => HTMLElement} */
  const badge = (text, tone) => h("span", { class: ["badge", tone] }, text);
  const isMine = mine.length === 1 && mine[0] === turn;
  if (isUnsent && (outcome || !isMine)) return badge(t("message-unsent"), "warning");
  if (outcome) return badge(outcomeTitle(game, outcome, mine), "ended");
  if (SIDES.some((side) => !players[side].seated)) return badge(t("games-invited"), "warning");
  if (!isMine && correspondentIn(game)) return badge(t("message-waiting"), "ended");
  return badge(isMine ? t("game-your-turn") : t("game-side-to-move", { side: turn }), "good");
}

/** @param {GameSummary} game */
function isLiveWithFriend({ mode, outcome, mine, players }) {
  if (correspondentIn({ players })) return false;
  const areSeated = SIDES.every((side) => players[side].seated);
  return mode === "link" && !outcome && mine.length === 1 && areSeated;
}

/**
 * Asks first.
 * @param {string} id
 * @param {string} title
 * @param {boolean} [resigns]
 */
export async function deleteGame(id, title, resigns = false) {
  const isConfirmed = await confirmDialog({
    title: t("games-delete-title"),
    text: t(resigns ? "game-delete-resigns" : "games-delete-text", { title }),
    confirm: t("games-delete"),
    danger: true,
  });
  if (!isConfirmed) return false;
  await api("DELETE", gamePath(id));
  toast(t("games-deleted"));
  return true;
}
