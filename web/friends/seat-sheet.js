// A QR code for each empty seat of an event, to show or to print and cut out.

import { h } from "../core/dom.js";
import { SIDES } from "../game/sides.js";
import { pairing, playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { invitationPath } from "./invitation.js";
import { onceReachable, qrCode } from "./share.js";

/** @import {LiveGame} from "../live/live-game.js" */

/**
 * @param {string} event
 * @param {LiveGame[]} games
 */
export async function showSeatSheet(event, games) {
  const seats = games.flatMap((game) =>
    SIDES.filter((side) => game.invites[side] && !game.view.players[side].seated).map((side) => ({
      game,
      side,
    })),
  );
  if (seats.length === 0) return toast(t("organiser-all-seated"));
  const body = await onceReachable(async (origin, reach) => {
    const tickets = seats.map(async ({ game, side }) =>
      h(
        "li",
        {},
        await qrCode(origin + invitationPath(game, side)),
        h("strong", {}, playerName(game.view, side, [])),
        h("span", {}, t("friend-you-play", { side })),
        h("span", {}, pairing(game.view, [])),
      ),
    );
    return h(
      "div",
      { class: "stack" },
      h("ul", { class: "card-grid tickets" }, await Promise.all(tickets)),
      reach && h("p", { class: "muted small" }, reach),
    );
  });
  const printSheet = () => {
    print();
    return false;
  };
  openDialog({
    title: event,
    kind: "wide seat-sheet",
    body,
    actions: [{ label: t("organiser-print"), icon: "print", onclick: printSheet }],
  });
}
