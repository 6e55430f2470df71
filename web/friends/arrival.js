// Arriving at a game by a link that carries an invitation or a seat.

import { pieceIcon } from "../board/diagram.js";
import { here, replaceAddress } from "../core/address.js";
import { ApiError, api } from "../core/api.js";
import { h } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { SIDES, otherSide } from "../game/sides.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { gamePath } from "../live/live-game.js";
import { nameField } from "../play/setup-fields.js";
import { rulesOf, saveSetup, savedSetup } from "../play/start.js";
import { rulesLabel } from "../rules/choice.js";
import { openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { toast } from "../ui/toast.js";

/** @import {Sitting} from "../play/sitting.js" */
/** @import {GameView, Side} from "../protocol" */

const secrets = () => new URLSearchParams(here().hash.slice(1));

/** Leaves an address that is safe to show or pass on. */
const forgetSecrets = () => replaceAddress(here().pathname);

/**
 * Gives this browser the seats that the link carries.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function adoptLinkedSeats(id, signal) {
  const tokens = secrets().getAll("seat").slice(0, SIDES.length);
  for (const token of tokens) {
    await api("POST", `${gamePath(id)}/seats`, { token: encodeURIComponent(token), signal });
  }
  if (tokens.length > 0) forgetSecrets();
}

/**
 * The invitation that the address carries, if it can still be accepted here.
 * @param {Sitting} sitting
 * @returns {(() => void) | undefined} asks whether to accept it
 */
export function pendingInvitation({ view, mine }) {
  const invite = secrets().get("invite");
  const named = SIDES.find((side) => side === secrets().get("side"));
  const side = (named ? [named] : SIDES).find((each) => !view.players[each].seated);
  return invite && side && mine.length === 0 ? () => ask(view, side, invite) : undefined;
}

/**
 * Asks before taking the seat, so that not even a link preview that runs scripts can take it.
 * @param {Sitting} sitting
 */
export function offerInvitation(sitting) {
  if (!secrets().has("invite")) return;
  const askToAccept = pendingInvitation(sitting);
  if (askToAccept) return askToAccept();
  forgetSecrets();
  const { mine, game } = sitting;
  if (mine.length === 0) toast(t("friend-seat-taken"));
  else if (game.invites[otherSide(mine[0])]) toast(t("friend-own-invitation"));
}

/**
 * @param {GameView} view
 * @param {Side} side
 * @param {string} invite
 */
function ask(view, side, invite) {
  const setup = savedSetup();
  const host = view.players[otherSide(side)].name;
  const givenName = view.players[side].name;
  const accept = async () => {
    const name = givenName ? undefined : setup.name.trim() || undefined;
    try {
      await api("POST", `${gamePath(view.id)}/join`, {
        body: { invite, name, profile: profileId() },
      });
      forgetSecrets();
    } catch (error) {
      // Somebody was quicker, or our own first try arrived: drawing the screen again tells which.
      if (!(error instanceof ApiError && error.code === "seat-taken")) throw error;
    }
    if (name) saveSetup(setup);
    await refresh();
  };
  const pace = view.clock?.control[side];
  const terms = [
    rulesLabel(rulesOf(view)),
    pace &&
      t("clock-pace", { minutes: pace.initial_ms / 60_000, increment: pace.increment_ms / 1000 }),
  ];
  openDialog({
    title: givenName ?? (host ? t("friend-invited-by", { name: host }) : t("friend-invited")),
    body: dialogForm(
      h(
        "div",
        { class: "invitation-terms" },
        pieceIcon(`${side}-man`, view.rules.variant),
        h(
          "p",
          {},
          h("strong", {}, t("friend-you-play", { side })),
          terms.filter(Boolean).join(" · "),
        ),
      ),
      !givenName && nameField(t("setup-your-name"), setup.name, (name) => (setup.name = name)),
    ),
    actions: [
      { label: t("friend-only-watch") },
      { label: t("friend-accept"), kind: "primary", onclick: accept },
    ],
  });
}
