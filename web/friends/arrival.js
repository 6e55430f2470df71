// Arriving at a game by a link that carries an invitation or a seat.

import { pieceIcon } from "../board/diagram.js";
import { here, replaceAddress } from "../core/address.js";
import { ApiError, api } from "../core/api.js";
import { h } from "../core/dom.js";
import { navigate, refresh } from "../core/router.js";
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

const namedSide = () => SIDES.find((side) => side === secrets().get("side"));

/** Leaves an address that is safe to show or pass on. */
const forgetSecrets = () => replaceAddress(here().pathname);

/**
 * Gives this browser a seat, in a game and in its rematches.
 * @param {string} id
 * @param {string} token
 * @param {AbortSignal} signal
 */
export function adoptSeat(id, token, signal) {
  const path = `${gamePath(id)}/seats?profile=${profileId()}`;
  return api("POST", path, { token: encodeURIComponent(token), signal });
}

/**
 * Takes the seats that the address carries, and goes on to the newest rematch if there is one.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it has left for another game
 */
export async function followLink(id, signal) {
  const [tokens, invite] = [
    secrets().getAll("seat").slice(0, SIDES.length),
    secrets().get("invite"),
  ];
  if (tokens.length === 0 && !invite) return false;
  for (const token of tokens) await adoptSeat(id, token, signal);
  if (tokens.length > 0) forgetSecrets();
  let newest = id;
  for (let next = id; next; next = (await api("GET", gamePath(next), { signal })).next_game) {
    newest = next;
  }
  if (newest === id) return false;
  // With no side, since the colours may have swapped. Only one seat can still be free.
  const hash = invite ? `#${new URLSearchParams({ invite })}` : "";
  await navigate(`/game/${newest}${hash}`, { replace: true });
  return true;
}

/**
 * The invitation that the address carries, if it can still be accepted here.
 * @param {Sitting} sitting
 * @returns {(() => void) | undefined} asks whether to accept it
 */
export function pendingInvitation({ view, mine, game }) {
  const invite = secrets().get("invite");
  const named = namedSide();
  const side = (named ? [named] : SIDES).find((each) => !view.players[each].seated);
  if (!invite || !side) return undefined;
  // Two players may share a device, but a host who opens their own link is only trying it.
  const isOwn = mine.length > 0 && game.invites[side] === invite && !view.event;
  return isOwn ? undefined : () => ask(view, side, invite, mine);
}

/**
 * Asks before taking the seat, so that not even a link preview that runs scripts can take it.
 * @param {Sitting} sitting
 */
export function offerInvitation(sitting) {
  if (!secrets().has("invite")) return;
  const askToAccept = pendingInvitation(sitting);
  if (askToAccept) return askToAccept();
  const named = namedSide();
  forgetSecrets();
  const { mine, game } = sitting;
  if (mine.length === 0 || (named && !mine.includes(named) && !game.invites[named]))
    toast(t("friend-seat-taken"));
  else if (game.invites[otherSide(mine[0])]) toast(t("friend-own-invitation"));
}

/**
 * @param {GameView} view
 * @param {Side} side
 * @param {string} invite
 * @param {readonly Side[]} mine
 */
function ask(view, side, invite, mine) {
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
      mine.length > 0 && h("p", { class: "notice" }, t("friend-both-seats", { side: mine[0] })),
      !givenName && nameField(t("setup-your-name"), setup.name, (name) => (setup.name = name)),
    ),
    actions: [
      { label: mine.length > 0 ? t("app-cancel") : t("friend-only-watch") },
      { label: t("friend-accept"), kind: "primary", onclick: accept },
    ],
  });
}
