// A tablet lying between two players, with each one's clock and controls facing them.

import { h, loadStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { createPrompt } from "../game/prompt.js";
import { otherSide } from "../game/sides.js";
import { createToolbar } from "../game/toolbar.js";
import { pairing, sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { announceEndings } from "../play/ending.js";
import { openSitting } from "../play/open.js";
import { promptFor } from "../play/prompts.js";
import { seatPlate } from "../play/seat-plate.js";
import * as tools from "../play/tools.js";
import { keepAwake } from "./awake.js";

/** @import {Sitting} from "../play/sitting.js" */
/** @import {Side} from "../protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const [sitting] = await Promise.all([
    openSitting(screen),
    loadStyles(new URL("./tabletop.css", import.meta.url)),
  ]);
  const { view, mine, bottom, board } = sitting;
  if (mine.length < 2) return navigate(`/game/${view.id}`, { replace: true });
  screen.root.append(
    h(
      "div",
      { class: "tabletop whole-window" },
      h("h1", { class: "visually-hidden" }, pairing(view, mine)),
      place(sitting, otherSide(bottom), "opposite"),
      h("div", { class: "tabletop-board" }, board.element),
      place(sitting, bottom),
    ),
  );
  announceEndings(sitting, { withDialog: false });
  keepAwake(screen.signal);
}

/**
 * @param {Sitting} sitting
 * @param {Side} side
 * @param {"opposite"} [facing] the class that turns things round for the far player
 */
function place(sitting, side, facing) {
  const prompt = createPrompt();
  const toolbar = createToolbar();
  const leave = () => navigate(`/game/${sitting.view.id}`, { replace: true });
  const first = tools.hasAdjustableClock(sitting) ? tools.pauseTool : tools.hintTool;
  sitting.onChange(() => {
    prompt.update(promptFor(sitting, [side]));
    toolbar.update([
      first(sitting, [side]),
      tools.undoTool(sitting, [side]),
      tools.drawTool(sitting, [side], facing),
      tools.resignTool(sitting, [side], facing),
      { label: t("friend-leave"), icon: "close", onclick: leave },
    ]);
  });
  return h(
    "section",
    { class: ["place", facing], "aria-label": sideName(side) },
    seatPlate(sitting, side),
    prompt.element,
    toolbar.element,
  );
}
