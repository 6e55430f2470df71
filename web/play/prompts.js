// What to say and ask at each moment of a game.

import { pendingInvitation } from "../friends/arrival.js";
import { showInvitation } from "../friends/invitation.js";
import { SIDES, otherSide } from "../game/sides.js";
import { outcomeReason, outcomeTitle } from "../game/words.js";
import { t } from "../i18n.js";
import { afterGameActions } from "./ending.js";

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
  const usual =
    ending(sitting, sides) ??
    offer(sitting, sides) ??
    offence(sitting, sides) ??
    emptySeat(sitting) ??
    paused(sitting, sides) ??
    turn(sitting, sides);
  const { note } = sitting;
  return note && sides.includes(sitting.turn) ? { actions: usual.actions, ...note } : usual;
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
  /** @type {(side: Side, wanted: boolean) => () => Promise<void>} */
  const answer = (side, wanted) => () => sitting.game.answerRematch(side, wanted);
  if (answerer) {
    return question(
      title,
      t("game-rematch-asked"),
      answer(answerer, true),
      answer(answerer, false),
    );
  }
  if (asker && sides.includes(asker)) {
    const actions = [{ label: t("app-cancel"), onclick: answer(asker, false) }];
    return { title, detail: t("game-rematch-waiting"), tone: "ending", actions };
  }
  const actions = afterGameActions(sitting, sides);
  return { title, detail: outcomeReason(outcome, view.rules.variant), tone: "ending", actions };
}

/** @type {Prompter} */
function offer(sitting, sides) {
  const { allowed, players } = sitting.view;
  for (const side of sides) {
    const matter = ["draw", "takeback"].find((each) => allowed[side].includes(`accept-${each}`));
    const asker = otherSide(side);
    if (!matter) continue;
    const name = players[asker].name;
    const who = name ? "name" : sides.length > 1 ? asker : "opponent";
    return question(
      t(`game-${matter}-asked`, { who, name: name ?? "" }),
      undefined,
      () => sitting.act(side, `accept-${matter}`),
      () => sitting.act(side, `decline-${matter}`),
    );
  }
  return null;
}

/**
 * @param {string} title
 * @param {string | undefined} detail
 * @param {() => unknown} accept
 * @param {() => unknown} decline
 * @returns {Prompt}
 */
function question(title, detail, accept, decline) {
  const actions = [
    { label: t("game-accept"), kind: "primary", onclick: accept },
    { label: t("game-decline"), onclick: decline },
  ];
  return { title, detail, tone: "question", actions };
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
  return {
    title: t("game-offence"),
    detail: sides.length > 1 ? t("game-side-decides", { side }) : undefined,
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
  if (!sitting.view.clock?.paused) return null;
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
  const { name, kind } = sitting.view.players[side];
  const isMine = sides.includes(side);
  const theirs = name ? t("game-name-to-move", { name }) : t("game-side-to-move", { side });
  const news = offerNews(sitting, sides);
  if (kind === "computer") return { title: t("game-computer-thinks"), detail: news };
  if (!isMine) return { title: theirs, isOneLine: true, detail: news };
  const title = sides.length === 1 ? t("game-your-turn") : theirs;
  return { title, isOneLine: true, detail: news ?? advice(sitting), tone: "turn" };
}

/** @type {(sitting: Sitting, sides: readonly Side[]) => string | undefined} */
function offerNews({ view }, sides) {
  const { draw_offer: drawBy, takeback_offer: takebackBy, last_event: event } = view;
  if (drawBy && sides.includes(drawBy)) return t("game-draw-offered");
  if (takebackBy && sides.includes(takebackBy)) return t("game-takeback-offered");
  if (event === "decline-draw") return t("game-draw-declined");
  if (event === "decline-takeback") return t("game-takeback-declined");
  return event === "accept-takeback" ? t("game-takeback-accepted") : undefined;
}

/**
 * What the player to move should know. Under the huff it must not tell that there is a capture.
 * @param {Sitting} sitting
 */
function advice({ view: { history, legal, entry, turn: side } }) {
  if (history.at(-1)?.kind === "demand") return t("game-was-demanded");
  const huff = history.slice(-2).find((step) => step.kind === "huff");
  if (huff) return huff.by === side ? t("game-now-move") : t("game-was-huffed");
  const mustCapture = entry !== "blind" && legal.every((route) => route.captured.length > 0);
  if (mustCapture) return t("game-must-capture");
  return history.length < 2 ? t("game-how-to-move") : undefined;
}
