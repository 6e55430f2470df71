// What to say and ask at each moment of a game.

import { pendingInvitation } from "../friends/arrival.js";
import { showInvitation } from "../friends/invitation.js";
import { SIDES } from "../game/sides.js";
import { outcomeReason, outcomeTitle, playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { rivalName } from "../progress/rivals.js";
import { afterGameActions } from "./ending.js";
import { standingOffer, yesOrNo } from "./offers.js";
import { isClockWaiting } from "./tools.js";

/** @import {Prompt} from "../game/prompt.js" */
/** @import {Side} from "../protocol" */
/** @import {Sitting} from "./sitting.js" */
/** @typedef {(sitting: Sitting, sides: readonly Side[]) => Prompt | null} Prompter */

/**
 * @param {Sitting} sitting
 * @param {readonly Side[]} sides those whom it addresses: none for a spectator
 * @returns {Prompt}
 */
export function promptFor(sitting, sides) {
  const urgent = trouble(sitting, sides) ?? lookingBack(sitting);
  if (urgent) return urgent;
  const last = ending(sitting, sides);
  if (last) return last;
  const offer = standingOffer(sitting, sides);
  const asked = offence(sitting, sides);
  const usual = asked ?? emptySeat(sitting) ?? paused(sitting, sides) ?? turn(sitting, sides);
  const note = sides.includes(sitting.turn) ? sitting.note : null;
  const said = note ? { actions: usual.actions, ...note } : usual;
  if (!offer) return said;
  // "Aceptar" never stands under any words but its own offer's.
  if (note || (asked && offer.matter === "draw")) return { ...said, detail: offer.reminder };
  // A take-back comes before the huff, since it is about that very move.
  const detail = asked ? t("game-takeback-or-huff") : offer.detail;
  return { title: offer.title, detail, tone: "question", actions: offer.answers };
}

/** @type {Prompter} */
function trouble(sitting, sides) {
  const { game, isSending } = sitting;
  if (game.isGone) return { title: t("game-gone"), tone: "refusal" };
  if (!game.isOffline) return null;
  const title = t("game-offline");
  if (isSending) return { title, detail: t("game-offline-sending"), tone: "question" };
  if (!sitting.canMove || !sides.includes(sitting.turn)) return { title, tone: "question" };
  // The board still takes a move, which would let an offence pass unasked.
  const actions = offence(sitting, sides)?.actions;
  return { title, detail: t("game-offline-detail"), tone: "question", actions };
}

/** @type {(sitting: Sitting) => Prompt | null} */
function lookingBack(sitting) {
  if (sitting.cursor === null) return null;
  const { history, outcome } = sitting.view;
  return {
    title: t("game-looking-back"),
    actions: [
      {
        label: outcome ? t("game-back-to-end") : t("game-back-to-play"),
        onclick: () => sitting.lookAt(history.length),
      },
    ],
  };
}

/** @type {Prompter} */
function ending(sitting, sides) {
  const { outcome, view } = sitting;
  if (!outcome) return null;
  const title = outcomeTitle(view, outcome, sides);
  const asker = view.next_game ? null : view.rematch_offer;
  const answerer = asker && sides.find((side) => side !== asker);
  const refuser = view.next_game ? null : view.rematch_refused_by;
  const actions = afterGameActions(sitting, sides);
  if (refuser && sides.length > 0 && !sides.includes(refuser)) {
    return { title, detail: t("game-rematch-refused"), tone: "ending", actions };
  }
  if (answerer) {
    const answers = yesOrNo((isYes) => sitting.game.answerRematch(answerer, isYes));
    return { title, detail: t("game-rematch-asked"), tone: "question", actions: answers };
  }
  if (asker && sides.includes(asker)) {
    const cancel = {
      label: t("app-cancel"),
      onclick: () => sitting.game.answerRematch(asker, false),
    };
    return { title, detail: t("game-rematch-waiting"), tone: "ending", actions: [cancel] };
  }
  return { title, detail: outcomeReason(outcome, view.rules.variant), tone: "ending", actions };
}

/** @type {Prompter} */
function offence(sitting, sides) {
  const { huffs, can_demand: canDemand, legal, turn: side } = sitting.view;
  const isOpen = canDemand && sitting.offence !== "passed" && !sitting.playback.playing;
  if (!isOpen || !sides.includes(side)) return null;
  if (sitting.offence === "choosing") {
    const actions = [{ label: t("app-cancel"), onclick: () => sitting.answerOffence("asking") }];
    return { title: t("game-huff-which"), tone: "question", actions };
  }
  const huff = () =>
    huffs.length === 1 ? sitting.play(`huff:${huffs[0]}`) : sitting.answerOffence("choosing");
  const actions = [
    huffs.length > 0 && { label: t("game-huff"), kind: "primary", onclick: huff },
    { label: t("game-demand"), onclick: () => sitting.play("demand") },
    legal.length > 0 && {
      label: t("game-let-pass"),
      onclick: () => sitting.answerOffence("passed"),
    },
  ];
  const { name } = sitting.view.players[side];
  const decides = name ? t("game-name-decides", { name }) : t("game-side-decides", { side });
  return {
    title: t("game-offence"),
    detail: sides.length > 1 ? decides : undefined,
    tone: "question",
    actions: actions.filter((action) => action !== false),
  };
}

/** @type {(sitting: Sitting) => Prompt | null} */
function emptySeat(sitting) {
  const { view, game, mine } = sitting;
  const empty = SIDES.filter((side) => !view.players[side].seated);
  if (empty.length === 0) return null;
  const onclick = pendingInvitation(sitting);
  if (onclick) {
    const join = { label: t("friend-show-invitation"), kind: "primary", onclick };
    return { title: t("friend-invited"), tone: "turn", actions: [join] };
  }
  const actions = empty
    .filter((side) => game.invites[side])
    .map((side) => ({
      label: empty.length > 1 ? t("friend-invite-side", { side }) : t("friend-show-invitation"),
      onclick: () => showInvitation(game, side),
    }));
  return { title: mine.length > 0 ? t("friend-waiting") : t("friend-waiting-players"), actions };
}

/** @type {Prompter} */
function paused(sitting, sides) {
  if (!sitting.view.clock?.paused || isClockWaiting(sitting)) return null;
  const actions = sides.slice(0, 1).map((side) => ({
    label: t("clock-resume"),
    kind: "primary",
    onclick: () => sitting.act(side, "resume"),
  }));
  return { title: t("clock-paused"), tone: "question", actions };
}

/** @type {(sitting: Sitting, sides: readonly Side[]) => Prompt} */
function turn(sitting, sides) {
  const side = sitting.turn;
  const { name, level } = sitting.view.players[side];
  const isMine = sides.includes(side);
  const theirs = name ? t("game-name-to-move", { name }) : t("game-side-to-move", { side });
  const news = offerNews(sitting, sides);
  if (sitting.premove.length === 2) {
    const cancel = { label: t("app-cancel"), onclick: () => sitting.setPremove([]) };
    const [from, to] = sitting.premove;
    return {
      title: theirs,
      isOneLine: true,
      detail: t("game-premove", { from, to }),
      actions: [cancel],
    };
  }
  if (level) return { title: t("game-computer-thinks", { name: rivalName(level) }), detail: news };
  if (!isMine) return { title: theirs, isOneLine: true, detail: news };
  const title = sides.length === 1 ? t("game-your-turn") : theirs;
  return { title, isOneLine: true, detail: news ?? advice(sitting), tone: "turn" };
}

/** @type {(sitting: Sitting, sides: readonly Side[]) => string | undefined} */
function offerNews({ view }, sides) {
  const { draw_offer: drawBy, takeback_offer: takebackBy, last_event: event } = view;
  if (drawBy && sides.includes(drawBy)) return t("game-draw-offered");
  if (takebackBy && sides.includes(takebackBy)) {
    return t("game-takeback-offered", {
      reply: view.history.at(-1)?.by === takebackBy ? "no" : "yes",
    });
  }
  if (event === "decline-draw") return t("game-draw-declined");
  if (event === "decline-takeback") return t("game-takeback-declined");
  return event === "accept-takeback" ? t("game-takeback-accepted") : undefined;
}

/**
 * What the player to move should know. Under the huff it must not tell that there is a capture.
 * @param {Sitting} sitting
 */
function advice(sitting) {
  const { view } = sitting;
  const { history, legal, entry, turn: side } = view;
  const last = history.at(-1);
  if (last?.kind === "demand") return t("game-was-demanded");
  if (last?.kind === "huff" && last.by === side) return t("game-now-move");
  // The huffer has moved since, unless the huff was their whole turn.
  const huffAt = history.findLastIndex((step) => step.kind === "huff" || step.by === side);
  if (huffAt > 0 && history[huffAt].by !== side) {
    const piece = history[huffAt - 1].pieces[history[huffAt].captured[0]];
    return t("game-was-huffed", { role: piece.endsWith("king") ? "king" : "man" });
  }
  if (isClockWaiting(sitting)) return t("game-clock-waits");
  if (!last && view.opener && view.mode === "one-screen") {
    return t("game-opens", { name: playerName(view, side, sitting.mine) });
  }
  const mustCapture = entry !== "blind" && legal.every((route) => route.captured.length > 0);
  if (mustCapture) return t("game-must-capture");
  return history.length < 2 ? t("game-how-to-move") : undefined;
}
