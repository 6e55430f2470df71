// Gives or takes time, as a referee would.

import { h } from "../core/dom.js";
import { createClock } from "../game/clock.js";
import { SIDES } from "../game/sides.js";
import { playerName } from "../game/words.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { reportFailure } from "../ui/toast.js";

/** @import {Side} from "../protocol" */
/** @import {Sitting} from "./sitting.js" */

const STEPS = [
  { label: "−1 min", ms: -60_000 },
  { label: "−10 s", ms: -10_000 },
  { label: "+10 s", ms: 10_000 },
  { label: "+1 min", ms: 60_000 },
];

/**
 * The clocks stand still while the dialog is open.
 * @param {Sitting} sitting
 */
export async function openClockAdjuster(sitting) {
  const { game, mine, view } = sitting;
  const open = new AbortController();
  const wasRunning = view.allowed[mine[0]].includes("pause");
  if (wasRunning) await game.act(mine[0], "pause");

  /** @param {Side} side */
  const row = (side) =>
    h(
      "fieldset",
      { class: "clock-adjuster" },
      h("legend", {}, playerName(view, side, mine), createClock(game, side, open.signal)),
      STEPS.map(({ label, ms }) =>
        button({ label, onclick: () => game.act(mine[0], `adjust-clock:${side}:${ms}`) }),
      ),
    );
  await openDialog({
    title: t("clock-adjust"),
    body: SIDES.map(row),
    actions: [{ label: t("app-done"), kind: "primary" }],
  }).closed;
  open.abort();
  if (wasRunning && game.view.clock?.paused) await game.act(mine[0], "resume").catch(reportFailure);
}
