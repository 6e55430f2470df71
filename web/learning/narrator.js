// Reads aloud with the device's own voices. Remote voices would send the text to another host.

import { language } from "../i18n.js";

const VOICES_WAIT_MS = 1000;
let turn = 0;

/** A voice for the language in use, of the player's own region if there is one. */
export async function localVoice() {
  if (!("speechSynthesis" in window)) return undefined;
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService && voice.lang.startsWith(language()));
  return (
    voices.find((voice) => navigator.languages.includes(voice.lang.replace("_", "-"))) ?? voices[0]
  );
}

/** Says something, after whatever is being said. @param {string} text */
export async function speak(text) {
  const ownTurn = turn;
  const voice = await localVoice();
  if (!voice || ownTurn !== turn) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.95 }),
  );
}

export function hush() {
  turn++;
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}
