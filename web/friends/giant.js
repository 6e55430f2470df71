// A game on a television or projector, to be read from across the room.

import { h, loadStyles, setText } from "../core/dom.js";
import { preference, setPreference } from "../core/preferences.js";
import { navigate } from "../core/router.js";
import { createPrompt } from "../game/prompt.js";
import { createToolbar } from "../game/toolbar.js";
import { pairing, stepLabel } from "../game/words.js";
import { t } from "../i18n.js";
import { localVoice, speak } from "../learning/narrator.js";
import { announceEndings } from "../play/ending.js";
import { openSitting } from "../play/open.js";
import { promptFor } from "../play/prompts.js";
import { facingPlates } from "../play/seat-plate.js";
import { flipTool } from "../play/tools.js";
import { toast } from "../ui/toast.js";
import { keepAwake } from "./awake.js";
import { fullscreenTools } from "./fullscreen.js";
import { speakGame } from "./speech.js";

/** @import {Tool} from "../game/toolbar.js" */
/** @import {Sitting} from "../play/sitting.js" */

const IDLE_MS = 5000;

/** @param {import("../core/router.js").Screen} screen */
export async function show(screen) {
  const [sitting] = await Promise.all([
    openSitting(screen, { asSpectator: true }),
    loadStyles(new URL("./giant.css", import.meta.url)),
  ]);
  if (sitting.view.next_game) return sitting.goToRematch();
  const { far, near } = facingPlates(sitting);
  const move = h("strong");
  const lastMove = h("p", { class: "giant-move" }, h("span", {}, t("friend-last-move")), move);
  const prompt = createPrompt();
  const view = h(
    "div",
    { class: "giant whole-window" },
    h("h1", { class: "visually-hidden" }, pairing(sitting.view, [])),
    far,
    h("div", { class: "giant-board" }, sitting.board.element),
    near,
    h("div", { class: "giant-news" }, lastMove, prompt.element),
    controls(sitting),
  );
  screen.root.append(view);

  sitting.onChange(() => {
    const last = sitting.playback.playing ?? sitting.view.history.at(-1);
    lastMove.hidden = !last;
    setText(move, last ? stepLabel(last) : "");
    move.style.setProperty("--letters", String(move.textContent.length));
    prompt.update({ ...promptFor(sitting, []), actions: [] });
  });
  announceEndings(sitting, { withDialog: false });
  speakGame(sitting, () => preference("speak", false));
  keepAwake(screen.signal);
  markIdle(view, screen.signal);
}

/** @param {Sitting} sitting */
function controls(sitting) {
  const toolbar = createToolbar();
  /** @type {(key: string, tool: Tool, onTurnedOn?: () => void) => Tool} */
  const toggle = (key, tool, onTurnedOn) => ({
    ...tool,
    pressed: preference(key, false),
    onclick: () => {
      void setPreference(key, !preference(key, false));
      if (preference(key, false)) onTurnedOn?.();
      draw();
    },
  });
  // Speaking during the press is also what lets the page speak later.
  const greet = async () =>
    (await localVoice()) ? speak(t("friend-say-ready")) : toast(t("learn-no-voice"));
  const draw = () =>
    toolbar.update([
      toggle("speak", { label: t("friend-voice"), icon: "speech" }, greet),
      toggle("numbers", { label: t("friend-numbers"), icon: "numbers" }),
      flipTool(sitting),
      ...fullscreenTools(),
      {
        label: t("friend-leave"),
        icon: "close",
        onclick: () => navigate(`/game/${sitting.view.id}`),
      },
    ]);
  draw();
  return toolbar.element;
}

/**
 * Lets the controls fade while nobody touches anything.
 * @param {HTMLElement} view
 * @param {AbortSignal} signal
 */
function markIdle(view, signal) {
  let timer = 0;
  const wake = () => {
    view.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => view.classList.add("idle"), IDLE_MS);
  };
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    addEventListener(type, wake, { signal });
  }
  wake();
}
