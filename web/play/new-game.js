// The dialog that sets up a game.

import { fill, h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { isByMessage, reachField } from "../messages/setup.js";
import { chosenRules, rulesLabel } from "../rules/choice.js";
import { choiceGroup } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { dialogForm } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { loadPlayStyles } from "./styles.js";
import * as fields from "./setup-fields.js";
import { createGame, saveSetup, savedSetup } from "./start.js";

/** @import {Mode, Side} from "../protocol" */
/** @import {Setup, Start} from "./start.js" */

/**
 * @param {object} [options]
 * @param {Mode} [options.mode]
 * @param {Start} [options.start] rules and a position to play on from, instead of the usual ones
 * @param {Side} [options.colour]
 */
export async function openNewGame({ mode, start, colour } = {}) {
  await loadPlayStyles();
  const setup = savedSetup();
  setup.mode = mode ?? setup.mode;
  setup.colour = colour ?? setup.colour;
  const questions = h("div", { class: "stack" });
  const draw = () => fill(questions, questionsFor(setup, start));
  const form = dialogForm(modeField(setup, draw), questions);
  const begin = async () => {
    if (!form.reportValidity()) return false;
    const { id } = await createGame(setup, start ?? chosenRules());
    saveSetup(setup);
    await navigate(`/game/${id}`);
  };
  draw();
  openDialog({
    title: start?.fen ? t("setup-play-on") : t("setup-new-game"),
    body: form,
    actions: [{ label: t("setup-begin"), icon: "play", kind: "primary", onclick: begin }],
  });
}

/**
 * @param {Setup} setup
 * @param {() => void} onchange
 */
function modeField(setup, onchange) {
  const group = choiceGroup({
    legend: t("setup-against"),
    /** @type {{value: Mode, label: string, picture: Node}[]} */
    options: [
      { value: "computer", label: t("game-computer"), picture: icon("computer") },
      { value: "one-screen", label: t("setup-one-screen"), picture: icon("people") },
      { value: "link", label: t("setup-link"), picture: icon("link") },
    ],
    value: setup.mode,
    onchange: (mode) => {
      setup.mode = mode;
      onchange();
    },
  });
  group.classList.add("mode-field");
  return group;
}

/**
 * @param {Setup} setup
 * @param {Start} [start]
 */
function questionsFor(setup, start) {
  const { mode } = setup;
  const isOneScreen = mode === "one-screen";
  const clock = h("div", { class: "stack" }, fields.clockField(setup.clock, isOneScreen));
  const showClock = () => (clock.hidden = isByMessage(setup));
  showClock();
  return [
    mode === "link" && reachField(setup, showClock),
    mode === "computer" && fields.levelField(setup, (start ?? chosenRules()).variant),
    mode === "link" &&
      fields.nameField(t("setup-your-name"), setup.name, (name) => (setup.name = name)),
    isOneScreen
      ? fields.namesField(setup.names)
      : fields.colourField(setup, (start ?? chosenRules()).variant),
    clock,
    start
      ? h("p", { class: "muted small" }, `${t("setup-rules")}: ${rulesLabel(start)}`)
      : fields.rulesField(),
    !start?.fen && fields.handicapDetails(setup, (start ?? chosenRules()).variant),
  ];
}
