// The first screen: a board, and one button to play.

import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { navigate, refresh } from "../core/router.js";
import { moveInput } from "../game/move-input.js";
import { Playback } from "../game/playback.js";
import { levelLabel, pairing, sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { gamePath } from "../live/live-game.js";
import { chosenRules, onRulesChosen, rulesLabel } from "../rules/choice.js";
import { noticePlace } from "../shell/notices.js";
import { button, linkButton } from "../ui/controls.js";
import { reportFailure, toast } from "../ui/toast.js";
import { openNewGame } from "./new-game.js";
import { NO_CLOCK, createGame, savedSetup, withHandicap } from "./start.js";

/** @import {GameSummary, GameView, PositionView} from "../protocol" */
/** @import {Setup} from "./start.js" */

/** How far back to look, past the games that one only organises. */
const RECENT = 20;

/**
 * Offers the unfinished game, if there is one and the address does not ask for a "?new" one.
 * @param {import("../core/router.js").Screen} screen
 */
export async function show({ root, query, signal }) {
  const [unfinished] = await Promise.all([
    query.has("new") ? undefined : lastUnfinishedGame(signal),
    loadStyles(new URL("./home.css", import.meta.url)),
  ]);
  const { board, main } = unfinished
    ? await resumable(unfinished, signal)
    : await freshBoard(signal);
  root.append(
    h(
      "div",
      { class: "home full-height-board" },
      h("div", { class: "home-board" }, board),
      h(
        "div",
        { class: "home-panel" },
        h("h1", {}, "Damas ", h("em", {}, "Gigantes Deluxe")),
        h("div", { class: "home-main" }, main),
        noticePlace(),
        otherWays(),
        h("a", { class: "home-learn", href: "/learn" }, t("home-learn")),
      ),
    ),
  );
  redrawAfterNewRules(signal);
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<GameSummary | undefined>}
 */
async function lastUnfinishedGame(signal) {
  /** @type {GameSummary[]} */
  const games = await api("GET", `/api/games?limit=${RECENT}&profile=${profileId()}`, { signal });
  const last = games.find((game) => game.mine.length > 0);
  return last && !last.outcome && (last.plies > 0 || last.mode === "link") ? last : undefined;
}

/**
 * @param {GameSummary} summary
 * @param {AbortSignal} signal
 */
async function resumable(summary, signal) {
  /** @type {GameView} */
  const view = await api("GET", gamePath(summary.id), { signal });
  const orientation = summary.mine[0];
  const { board } = new Playback(view, { signal, orientation, steps: view.history });
  const href = `/game/${summary.id}`;
  board.element.inert = true;
  return {
    board: h("a", { href, tabindex: -1, "aria-hidden": true }, board.element),
    main: [
      linkButton({ label: t("home-resume"), href, icon: "play", kind: "primary large" }),
      subtitle(pairing(summary, summary.mine), t("setup-new-game")),
    ],
  };
}

/** @param {AbortSignal} signal */
async function freshBoard(signal) {
  /** @type {Setup} */
  const setup = { ...savedSetup(), mode: "computer", clock: NO_CLOCK };
  const bottom = setup.colour === "random" ? "white" : setup.colour;
  const start = await withHandicap(chosenRules(), setup, bottom);
  /** @type {PositionView} */
  const position = await api("POST", "/api/position", { body: start, signal });
  const playback = new Playback(position, { signal, orientation: bottom });
  const play = async () => navigate(`/game/${(await createGame(setup, chosenRules())).id}`);

  /** Whoever reaches for a piece instead of the button has begun to play. @param {string} action */
  const playFirstMove = async (action) => {
    const { id, seats } = await createGame({ ...setup, colour: position.turn }, chosenRules());
    const token = seats[position.turn];
    await api("POST", `${gamePath(id)}/actions`, { token, body: { seq: 0, action } });
    await navigate(`/game/${id}`);
  };
  const input = moveInput(position, {
    signal,
    onRefusal: ({ message }) => toast(message),
    onAction: (action) =>
      playFirstMove(action).catch((error) => {
        reportFailure(error);
        playback.restore();
        playback.board.setInput(input);
      }),
  });
  if (bottom === position.turn) playback.board.setInput(input);

  const colour = setup.colour === "random" ? t("setup-random") : sideName(setup.colour);
  const choices = [levelLabel(setup.level), colour, start.fen && t("setup-with-handicap")];
  return {
    board: playback.board.element,
    main: [
      button({ label: t("app-play"), icon: "play", kind: "primary large", onclick: play }),
      subtitle(choices.filter(Boolean).join(" · "), t("setup-change")),
    ],
  };
}

/**
 * @param {string} text
 * @param {string} label
 */
function subtitle(text, label) {
  const onclick = () => openNewGame({ mode: "computer" });
  return h("p", {}, h("span", {}, text), button({ label, kind: "quiet", onclick }));
}

function otherWays() {
  const rules = linkButton({ label: t("home-house-rules"), href: "/rules/house", icon: "home" });
  rules.lastElementChild?.append(h("small", {}, rulesLabel(chosenRules())));
  return h(
    "div",
    { class: "home-ways" },
    button({
      label: t("home-one-screen"),
      icon: "people",
      onclick: () => openNewGame({ mode: "one-screen" }),
    }),
    button({ label: t("home-friend"), icon: "link", onclick: () => openNewGame({ mode: "link" }) }),
    rules,
  );
}

/**
 * The rules can be changed from the new game's dialog, and the board behind it then follows.
 * @param {AbortSignal} signal
 */
function redrawAfterNewRules(signal) {
  const redraw = () => document.querySelector("dialog[open]") || refresh();
  const options = { signal, capture: true };
  onRulesChosen(() => document.addEventListener("close", redraw, options), signal);
}
