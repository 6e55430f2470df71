// What the game's screen shows of a link that has just been opened.

import { pieceIcon } from "../board/diagram.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { sleep } from "../core/time.js";
import { otherSide } from "../game/sides.js";
import { t } from "../i18n.js";
import { gamePath } from "../live/live-game.js";
import { nameField } from "../play/setup-fields.js";
import { rulesOf, saveSetup, savedSetup } from "../play/start.js";
import { rulesLabel } from "../rules/choice.js";
import { openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { toast } from "../ui/toast.js";

/** @import {Sitting} from "../play/sitting.js" */
/** @import {Received} from "./protocol" */

/** Time to find the board before the friend's piece moves. */
const PAUSE_MS = 500;

/** @type {Received | undefined} */
let expected;

/** @param {Received} received */
export function expectArrival(received) {
  expected = received;
}

/**
 * Greets a newcomer, and plays out the friend's move.
 * @param {Sitting} sitting
 */
export function showArrival(sitting) {
  const received = expected;
  expected = undefined;
  if (received?.id !== sitting.view.id) return;
  const { arrival, unseen } = received;
  if (arrival !== "new" && arrival !== "advanced") return toast(t(`message-arrival-${arrival}`));
  const { white, black, draws } = sitting.view.series;
  const isRematch = arrival === "new" && white + black + draws > 0 && !sitting.view.outcome;
  if (isRematch) toast(t("message-rematch-arrived"));
  const isNewcomer = arrival === "new" && !isRematch && sitting.view.history.length === unseen;
  sitting.replay(unseen, isNewcomer ? welcome(sitting) : sleep(PAUSE_MS));
}

/** @param {Sitting} sitting */
function welcome({ view, game, mine: [side] }) {
  const setup = savedSetup();
  const friend = view.players[otherSide(side)].name;
  const accept = async () => {
    if (!setup.name.trim()) return;
    const change = { body: { name: setup.name }, token: game.seats[side] };
    await api("PATCH", `${gamePath(view.id)}/letter`, change);
    saveSetup(setup);
  };
  return openDialog({
    title: friend ? t("friend-invited-by", { name: friend }) : t("friend-invited"),
    body: dialogForm(
      h(
        "div",
        { class: "invitation-terms" },
        pieceIcon(`${side}-man`, view.rules.variant),
        h("p", {}, h("strong", {}, t("friend-you-play", { side })), rulesLabel(rulesOf(view))),
      ),
      h("p", {}, t("message-how")),
      nameField(t("setup-your-name"), setup.name, (name) => (setup.name = name)),
    ),
    actions: [{ label: t("message-play"), kind: "primary", onclick: accept }],
  }).closed;
}
