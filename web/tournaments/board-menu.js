// What an organiser can do to one board.

import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { navigate } from "../core/router.js";
import { SIDES } from "../game/sides.js";
import { t } from "../i18n.js";
import { choiceGroup, field } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { closeIfStale, openMenu } from "./parts.js";
import { openSeats } from "./tickets.js";
import { boardPath, resultText } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {BoardResult, TournamentView} from "./protocol" */

/** @type {BoardResult[]} */
const FORFEITS = ["white-by-forfeit", "black-by-forfeit", "double-forfeit"];

/**
 * Asks first if it replaces a result, or overrules a game.
 * @param {LiveTournament} tournament
 * @param {number} round
 * @param {number} board
 * @param {BoardResult} result
 */
export async function enterResult(tournament, round, board, result, seen = tournament.view) {
  const pairing = seen.rounds[round - 1][board - 1];
  if (pairing.result === result) return;
  if (pairing.result || pairing.game) {
    const next = resultText(pairing, result);
    const text = pairing.result
      ? t("tournament-correct-text", { old: resultText(pairing, pairing.result), next })
      : t("tournament-overrule-text", { next });
    const question = { title: t("tournament-board", { board }), text };
    const confirm = pairing.result ? t("tournament-correct") : t("tournament-record");
    if (!(await confirmDialog({ ...question, confirm }))) return;
  }
  await tournament.change("PUT", boardPath(round, board), { body: { result }, seen });
}

/**
 * @param {LiveTournament} tournament
 * @param {number} round
 * @param {number} board
 */
export function openBoardMenu(tournament, round, board) {
  const seen = tournament.view;
  const pairing = seen.rounds[round - 1][board - 1];
  const { result, reported, game } = pairing;
  if (result === "bye") return openSwap(tournament, seen, [pairing.white]);
  const path = boardPath(round, board);
  const cancelGame = async () => {
    const [title, text] = [t("tournament-cancel-game"), t("tournament-cancel-game-text")];
    if (!(await confirmDialog({ title, text, confirm: title, danger: true }))) return;
    await tournament.change("DELETE", `${path}/game`, { seen });
  };
  openMenu(t("tournament-board", { board }), [
    ...FORFEITS.map((forfeit) => ({
      label: resultText(pairing, forfeit),
      icon: /** @type {const} */ ("flag"),
      onclick: () => enterResult(tournament, round, board, forfeit, seen),
    })),
    result !== reported && {
      label: game ? t("tournament-restore-result") : t("tournament-clear-result"),
      icon: "undo",
      onclick: () => tournament.change("PUT", path, { body: { result: null }, seen }),
    },
    !result &&
      round === seen.rounds.length && {
        label: t("tournament-swap"),
        icon: "flip",
        onclick: () =>
          openSwap(
            tournament,
            seen,
            SIDES.map((side) => pairing[side] ?? ""),
          ),
      },
    !result &&
      !isPhoneApp && {
        label: game ? t("tournament-seats") : t("tournament-play-on-screens"),
        icon: "phone",
        onclick: () => openSeats(tournament, seen, round, board),
      },
    game && {
      label: t("tournament-watch-game"),
      icon: "television",
      onclick: () => navigate(`/game/${game}`),
    },
    game && { label: t("tournament-cancel-game"), icon: "trash", onclick: cancelGame },
  ]);
}

/**
 * @param {LiveTournament} tournament
 * @param {TournamentView} seen
 * @param {string[]} names of the board's players
 */
function openSwap(tournament, seen, names) {
  const round = seen.rounds.length;
  const boards = seen.rounds[round - 1];
  let moved = names[0];
  const select = h("select", { required: true });
  const offerOthers = () => {
    const options = seen.players.flatMap(({ name, withdrawn }, index) => {
      const at = boards.findIndex(({ white, black }) => white === name || black === name);
      const result = boards[at]?.result ?? "none";
      if (name === moved || (at < 0 && withdrawn) || !["none", "bye"].includes(result)) return [];
      const place =
        at < 0 ? "none" : names.includes(name) ? "rival" : result === "bye" ? "bye" : "board";
      return h("option", { value: index + 1 }, t("swap-choice", { name, place, board: at + 1 }));
    });
    select.replaceChildren(h("option", { value: "" }, "…"), ...options);
  };
  offerOthers();
  const form = dialogForm(
    choiceGroup({
      legend: t("swap-who"),
      options: names.map((name) => ({ value: name, label: name })),
      value: moved,
      onchange: (name) => {
        moved = name;
        offerOthers();
      },
    }),
    field(t("swap-with"), select),
    h("p", { class: "muted small" }, t("swap-explained")),
  );
  const swap = () => {
    if (!form.reportValidity()) return false;
    const players = [
      seen.players.findIndex(({ name }) => name === moved) + 1,
      Number(select.value),
    ];
    const request = { body: { players }, seen };
    return tournament.change("POST", `/rounds/${round}/swap`, request).catch(closeIfStale);
  };
  openDialog({
    title: t("tournament-swap"),
    body: form,
    actions: [{ label: t("swap-confirm"), kind: "primary", onclick: swap }],
  });
}
