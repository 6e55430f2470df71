// The links that a game gives out. Secrets follow the "#", which no server or proxy is sent.

import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { sharePanel } from "./share.js";
import { showTelevisionCode } from "./television.js";

/** @import {LiveGame} from "../live/live-game.js" */
/** @import {Side} from "../protocol" */

/**
 * @param {LiveGame} game
 * @param {Side} side
 */
export function invitationPath(game, side) {
  return `/game/${game.view.id}#invite=${game.invites[side]}&side=${side}`;
}

/**
 * Stays until the seat is taken.
 * @param {LiveGame} game
 * @param {Side} side
 */
export async function showInvitation(game, side) {
  const body = await sharePanel(invitationPath(game, side), t("friend-invitation-text"));
  const { name, seated } = game.view.players[side];
  if (seated) return;
  const title = name ? t("friend-invitation-for", { name }) : t("friend-invitation");
  const dialog = openDialog({ title, body });
  game.onChange(() => game.view.players[side].seated && dialog.close());
}

/** @param {LiveGame} game */
export async function showWatchLink(game) {
  const body = await sharePanel(`/watch/${game.view.id}`, t("friend-watch-text"));
  const onclick = () => showTelevisionCode(game.view.id);
  const actions = [{ label: t("television-title"), onclick }];
  openDialog({ title: t("friend-watch-link"), body, actions });
}

/** @param {LiveGame} game */
export async function showSeatLink(game) {
  const seats = new URLSearchParams(Object.values(game.seats).map((token) => ["seat", token]));
  const body = await sharePanel(`/game/${game.view.id}#${seats}`, t("friend-carry-text"));
  openDialog({ title: t("friend-carry-seat"), body });
}
