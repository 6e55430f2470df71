// The first screen: a board, and one button to play.

import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { deliver } from "../core/outbox.js";
import { navigate, refresh } from "../core/router.js";
import { moveInput } from "../game/move-input.js";
import { Playback } from "../game/playback.js";
import { pairing } from "../game/words.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { actionWrite, gamePath } from "../live/live-game.js";
import { correspondentIn } from "../messages/friend.js";
import { levelOf, portrait, rivalName } from "../progress/rivals.js";
import { chosenRules, onRulesChosen, rulesLabel } from "../rules/choice.js";
import { noticePlace } from "../shell/notices.js";
import { button, linkButton } from "../ui/controls.js";
import { reportFailure, toast } from "../ui/toast.js";
import { whatIsNext } from "./home-next.js";
import { openNewGame } from "./new-game.js";
import { termsOf } from "./setup-fields.js";
import { createGame, levelFor, savedSetup, withHandicap } from "./start.js";

/** @import {GameSummary, GameView, PositionView} from "../protocol" */
/** @import {Setup} from "./start.js" */

/** How far back to look, past the games that were never begun or are over. */
const RECENT = 50;

/**
 * Offers the last game, if it is unfinished and the address does not ask for a "?new" one.
 * @param {import("../core/router.js").Screen} screen
 */
export async function show({ root, query, signal }) {
  const [games] = await Promise.all([
    gamesBegun(signal),
    loadStyles(new URL("./home.css", import.meta.url)),
  ]);
  // A friend may take days to answer a message, and the main button must not wait for them.
  const last = games.find((game) => correspondentIn(game) !== game.turn || game.outcome);
  const resumed = query.has("new") || last?.outcome ? undefined : last;
  const unfinished = games.filter((game) => !game.outcome && game !== resumed);
  const { board, main } = resumed ? await resumable(resumed, signal) : await freshBoard(signal);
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
        whatIsNext(unfinished, signal),
      ),
    ),
  );
  redrawAfterNewRules(signal);
}

/**
 * The profile's games, last played first, but for those that it opened and left unmoved.
 * @param {AbortSignal} signal
 */
async function gamesBegun(signal) {
  /** @type {GameSummary[]} */
  const games = await api("GET", `/api/games?limit=${RECENT}&profile=${profileId()}`, { signal });
  return games.filter(({ mine, mode, plies, turn }) => {
    const hasMoved = plies > (mode === "computer" && mine.includes(turn) ? 1 : 0);
    return mine.length > 0 && (hasMoved || mode === "link");
  });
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
      subtitle(pairing(summary, summary.mine), t("setup-new-game"), levelOf(summary)),
    ],
  };
}

/** @param {AbortSignal} signal */
async function freshBoard(signal) {
  /** @type {Setup} */
  const setup = { ...savedSetup(), mode: "computer" };
  const bottom = setup.colour === "random" ? "white" : setup.colour;
  const start = await withHandicap(chosenRules(), setup, bottom);
  /** @type {[PositionView, number]} */
  const [position, level] = await Promise.all([
    api("POST", "/api/position", { body: start, signal }),
    levelFor(setup, start.variant),
  ]);
  const playback = new Playback(position, { signal, orientation: bottom });
  const play = async () => navigate(`/game/${(await createGame(setup, chosenRules())).id}`);

  /** Whoever reaches for a piece instead of the button has begun to play. @param {string} action */
  const playFirstMove = async (action) => {
    const { id, seats } = await createGame({ ...setup, colour: position.turn }, chosenRules());
    await deliver(actionWrite(id, seats[position.turn], 0, action), signal);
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

  const strength = setup.atMyLevel ? t("rivals-closest") : t("rivals-level", { level });
  const choices = [strength, rivalName(level), ...termsOf(setup)].join(" · ");
  return {
    board: playback.board.element,
    main: [
      button({ label: t("app-play"), icon: "play", kind: "primary large", onclick: play }),
      subtitle(choices, t("setup-change"), level),
    ],
  };
}

/**
 * @param {string} text
 * @param {string} label
 * @param {number | null} level
 */
function subtitle(text, label, level) {
  const onclick = () => openNewGame({ mode: "computer" });
  return h(
    "p",
    {},
    level !== null && portrait(level),
    h("span", {}, text),
    button({ label, kind: "quiet", onclick }),
  );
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
