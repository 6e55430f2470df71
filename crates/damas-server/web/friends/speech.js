// Says a game's moves and its result aloud.

import { outcomeReason, sideName } from "../game/words.js";
import { language, t } from "../i18n.js";

/** @import {Sitting} from "../play/sitting.js" */
/** @import {Step} from "../protocol" */

export const canSpeak = "speechSynthesis" in window;

/** @param {string} text */
export function speak(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language();
  // A voice on the device is preferred: the others send the text to their maker.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith(language()));
  const voice = voices.find((each) => each.localService);
  if (voice) utterance.voice = voice;
  speechSynthesis.speak(utterance);
}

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
  sitting.signal.addEventListener("abort", () => speechSynthesis.cancel());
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
