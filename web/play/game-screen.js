// A game, for a player or a spectator.

import { fill, h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { followLink, offerInvitation, pendingInvitation } from "../friends/arrival.js";
import { keepAwake } from "../friends/awake.js";
import { showInvitation } from "../friends/invitation.js";
import { gameLayout } from "../game/layout.js";
import { createMoveList } from "../game/move-list.js";
import { createPrompt } from "../game/prompt.js";
import { otherSide } from "../game/sides.js";
import { createToolbar } from "../game/toolbar.js";
import { pairing } from "../game/words.js";
import { t } from "../i18n.js";
import { showArrival } from "../messages/arrival.js";
import { Correspondence } from "../messages/correspondence.js";
import { correspondentIn } from "../messages/friend.js";
import { rulesHref, rulesLabel } from "../rules/choice.js";
import { reportFailure } from "../ui/toast.js";
import { announceEndings } from "./ending.js";
import { moreTool, newGameTool } from "./more-menu.js";
import { openSitting } from "./open.js";
import { promptFor } from "./prompts.js";
import { facingPlates } from "./seat-plate.js";
import { rulesOf } from "./start.js";
import * as tools from "./tools.js";

/** @import {Tool} from "../game/toolbar.js" */
/** @import {Sitting} from "./sitting.js" */

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const { root, params, signal } = screen;
  if (await followLink(params.id, signal)) return;
  const sitting = await openSitting(screen);
  const { board, game, mine } = sitting;
  const isByMessage = mine.length > 0 && correspondentIn(sitting.view);
  const post = isByMessage ? await Correspondence.open(sitting) : undefined;
  if (post) showArrival(sitting);
  const { far, near } = facingPlates(sitting);
  const prompt = createPrompt({ onFocusLost: () => board.focus() });
  const toolbar = createToolbar();
  const moves = createMoveList({ signal, onSelect: (position) => sitting.lookAt(position) });
  const audience = h("span");
  const rules = rulesOf(sitting.view);
  const caption = h(
    "p",
    { class: "game-caption" },
    h("a", { href: rulesHref(rules) }, rulesLabel(rules)),
    audience,
  );
  root.append(
    gameLayout({
      kind: "sitting",
      title: pairing(sitting.view, mine),
      board: board.element,
      far,
      near,
      prompt: prompt.element,
      tools: toolbar.element,
      panel: [moves.element, caption],
    }),
  );

  sitting.onChange(() => {
    const { view } = sitting;
    const usual = promptFor(sitting, mine);
    prompt.update(post?.prompt(usual) ?? usual);
    toolbar.update(toolsFor(sitting, post));
    moves.update(view.history, sitting.cursor ?? view.history.length);
    fill(audience, view.spectators > 0 && t("friend-spectators", { count: view.spectators }));
  });
  // An ending must be sent before anything else is offered.
  announceEndings(sitting, { withDialog: !post });
  if (sitting.view.clock || (sitting.view.mode === "link" && !post)) keepAwake(signal);

  const isHost = mine.length === 1 && game.invites[otherSide(mine[0])];
  if (isHost && !pendingInvitation(sitting))
    await showInvitation(game, otherSide(mine[0])).catch(reportFailure);
  if (!signal.aborted) offerInvitation(sitting);
}

/**
 * @param {Sitting} sitting
 * @param {Correspondence} [post]
 * @returns {Tool[]}
 */
function toolsFor(sitting, post) {
  const { mine, view } = sitting;
  if (mine.length === 0) {
    const onclick = () => navigate(`/watch/${view.id}`);
    const giant = { label: t("friend-giant"), icon: /** @type {const} */ ("television"), onclick };
    return [tools.flipTool(sitting), giant, moreTool(sitting)];
  }
  if (sitting.outcome) {
    return [
      ...(view.mode === "link" ? [] : [tools.undoTool(sitting, mine)]),
      ...(post ? [post.tool()] : []),
      tools.flipTool(sitting),
      newGameTool(),
      moreTool(sitting),
    ];
  }
  // Six fit a phone. With a clock between two people, pausing it matters more than a hint.
  const first = tools.hasAdjustableClock(sitting) ? tools.pauseTool : tools.hintTool;
  return [
    ...(view.mode === "link" ? [] : [first(sitting, mine)]),
    post?.tool() ?? tools.undoTool(sitting, mine),
    tools.flipTool(sitting),
    tools.drawTool(sitting, mine),
    tools.resignTool(sitting, mine),
    moreTool(sitting),
  ];
}
