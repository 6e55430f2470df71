// Says a game's moves and its result aloud.

import { outcomeReason, sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { hush, speak } from "../learning/narrator.js";

/** @import {Sitting} from "../play/sitting.js" */
/** @import {Step} from "../protocol" */

/**
 * @param {Sitting} sitting
 * @param {() => boolean} isWanted
 */
export function speakGame(sitting, isWanted) {
  /** @type {Step | null} */
  let said = null;
  let { outcome } = sitting;
  let played = sitting.view.history.length;
  /** @param {string} text */
  const say = (text) => isWanted() && speak(text);
  sitting.onChange(() => {
    const { playing } = sitting.playback;
    if (sitting.view.history.length < played) say(t("friend-say-undo"));
    if (playing && playing !== said) say(spokenStep(playing));
    if (sitting.outcome && !outcome)
      say(outcomeReason(sitting.outcome, sitting.view.rules.variant));
    [said, outcome, played] = [playing, sitting.outcome, sitting.view.history.length];
  });
  sitting.signal.addEventListener("abort", hush);
}

/** @param {Step} step */
function spokenStep({ kind, by: side, path, captured, crowns }) {
  if (kind === "huff") return t("friend-say-huff", { side, square: captured[0] });
  if (kind === "demand") return t("friend-say-demand", { side });
  const route = {
    player: sideName(side),
    from: path[0],
    to: path.slice(1).join(", "),
    count: captured.length,
  };
  return [t("friend-say-move", route), crowns && t("friend-say-crown")].filter(Boolean).join(" ");
}
