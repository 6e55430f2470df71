// One game among many, as it is played.

import { createDiagram } from "../board/diagram.js";
import { fill, h, setText } from "../core/dom.js";
import { showInvitation } from "../friends/invitation.js";
import { createClock } from "../game/clock.js";
import { createPlate } from "../game/plate.js";
import { geometryOf } from "../game/playback.js";
import { SIDES } from "../game/sides.js";
import { outcomeTitle, pairing, playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { deleteGame } from "../play/my-games.js";
import { seatFacts } from "../play/seat-plate.js";
import { button, linkButton } from "../ui/controls.js";

/** @import {LiveGame} from "../live/live-game.js" */
/** @import {Side} from "../protocol" */

/**
 * @param {LiveGame} game
 * @param {AbortSignal} signal
 * @param {{board?: number, onDeleted?: () => void}} options without `onDeleted` it only shows
 */
export function liveCard(game, signal, { board, onDeleted }) {
  const { id } = game.view;
  const title = pairing(game.view, []);
  const diagram = h("a", { href: `/${onDeleted ? "game" : "watch"}/${id}`, "aria-label": title });
  const status = h("p", { class: "small" });
  const remove = async () => {
    if (!(await deleteGame(id, title))) return;
    card.remove();
    onDeleted?.();
  };
  const quiet = { kind: "quiet", iconOnly: true };
  /** @type {HTMLElement} */
  const card = h(
    "li",
    { class: "card live-card" },
    seat(game, "black", signal),
    diagram,
    seat(game, "white", signal),
    h(
      "footer",
      {},
      board && h("span", { class: "badge" }, t("tournament-board", { board })),
      status,
      onDeleted &&
        linkButton({
          ...quiet,
          label: t("friend-giant"),
          icon: "television",
          href: `/watch/${id}`,
        }),
      onDeleted &&
        button({
          ...quiet,
          label: t("games-delete-named", { title }),
          icon: "trash",
          onclick: remove,
        }),
    ),
  );

  let drawnSeq = -1;
  const draw = () => {
    const { view } = game;
    setText(status, standing(game));
    status.classList.toggle("muted", !view.outcome);
    if (view.seq === drawnSeq) return;
    drawnSeq = view.seq;
    const marks = { lastMove: view.history.at(-1)?.path ?? [] };
    fill(diagram, createDiagram({ geometry: geometryOf(view), pieces: view.pieces, marks }));
  };
  game.onChange(draw);
  draw();
  return card;
}

/** @param {LiveGame} game */
function standing({ view, isOffline }) {
  if (view.outcome) return outcomeTitle(view, view.outcome, []);
  if (isOffline) return t("game-offline");
  const isWaiting = SIDES.some((side) => !view.players[side].seated);
  return isWaiting ? t("friend-waiting-players") : t("game-side-to-move", { side: view.turn });
}

/**
 * @param {LiveGame} game
 * @param {Side} side
 * @param {AbortSignal} signal
 */
function seat(game, side, signal) {
  const clock = createClock(game, side, signal);
  const plate = createPlate(clock);
  const code = button({ label: t("organiser-code"), onclick: () => showInvitation(game, side) });
  code.ariaLabel = t("organiser-code-for", { name: playerName(game.view, side, []) });
  plate.element.append(code);
  const draw = () => {
    const { view } = game;
    plate.update({ ...seatFacts(view, side, []), isToMove: !view.outcome && view.turn === side });
    code.hidden = view.players[side].seated || !game.invites[side];
    if (clock) clock.hidden = !code.hidden;
  };
  game.onChange(draw);
  draw();
  return plate.element;
}
