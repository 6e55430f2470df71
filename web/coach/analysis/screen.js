// The analysis board.

import { fill, h, setText } from "../../core/dom.js";
import { gameLayout } from "../../game/layout.js";
import { createSteppers, onPageKeys } from "../../game/steppers.js";
import { createToolbar } from "../../game/toolbar.js";
import { outcomeReason } from "../../game/words.js";
import { t } from "../../i18n.js";
import { isExplorerOpen, setExplorerOpen } from "../../library/explorer-filter.js";
import { loadTallyStyles } from "../../library/tally.js";
import { rulesLabel } from "../../rules/choice.js";
import { button } from "../../ui/controls.js";
import { toast } from "../../ui/toast.js";
import { demandButtons, loadCoachStyles } from "../table.js";
import { Desk } from "./desk.js";
import { createEnginePanel } from "./engine-panel.js";
import { Explorer } from "./explorer.js";
import { Sketch } from "./sketch.js";
import { deskTools } from "./tools.js";
import { createTreeView } from "./tree-view.js";

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  const { root, signal, setTitle } = screen;
  const [desk] = await Promise.all([
    Desk.open(screen),
    loadCoachStyles("analysis"),
    loadTallyStyles(),
  ]);
  signal.throwIfAborted();
  const { board } = desk.playback;
  const engine = createEnginePanel({ board, signal, onLine: (actions) => desk.play(actions) });
  const tree = createTreeView(desk.root, (node) => desk.goTo(node));
  const steppers = createNavigation(desk, signal);
  const [explorer, sketch] = [new Explorer(desk, signal), new Sketch(desk, signal)];
  const switches = [
    toggle({ label: t("explorer-title"), icon: "book" }, isExplorerOpen(), (isOpen) => {
      setExplorerOpen(isOpen);
      explorer.setOpen(isOpen);
    }),
    toggle({ label: t("sketch-title"), icon: "edit" }, false, (isOut) => sketch.setPencil(isOut)),
  ];
  explorer.element.hidden = !isExplorerOpen();
  const tools = deskTools(desk);
  const toolbar = createToolbar();
  const news = h("div", { class: "analysis-news small", role: "status" });
  const name = h("bdi", { class: "small" });
  root.append(
    gameLayout({
      kind: "coach-table analysis",
      title: t("analysis-title"),
      board: board.element,
      far: engine.heading,
      near: [...engine.lines, explorer.element],
      prompt: [
        news,
        h("div", { class: "steppers" }, switches[0], steppers.buttons, switches[1]),
        sketch.palette,
      ],
      tools: toolbar.element,
      panel: [tree.element, h("p", { class: "analysis-caption" }, name, desk.saver.status)],
    }),
  );

  const showPlace = () => {
    const { node } = desk;
    tree.select(node);
    steppers.update({ isAtStart: !node.parent, isAtEnd: node.children.length === 0 });
    toolbar.update(tools());
  };
  const showName = () => {
    setTitle(desk.title ?? t("analysis-title"));
    setText(name, desk.title ?? rulesLabel(desk.start));
  };
  desk.addEventListener("leave", () => {
    showPlace();
    engine.study();
  });
  desk.addEventListener("arrive", () => {
    showPlace();
    fill(news, newsOf(desk));
    engine.study(desk.request);
  });
  desk.addEventListener("edit", () => {
    tree.redraw();
    showPlace();
    showName();
  });
  showName();
  desk.arrive();
  if (desk.opened.is_partial) toast(t("analysis-partial"));
  if (desk.isResumed) toast(t("desk-resumed"));
}

/**
 * @param {import("../../ui/controls.js").ButtonOptions} face
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange
 */
function toggle(face, isOn, onChange) {
  const onclick = () => {
    element.ariaPressed = String((isOn = !isOn));
    onChange(isOn);
  };
  /** @type {HTMLElement} */
  const element = button({ ...face, kind: "quiet", iconOnly: true, onclick });
  element.ariaPressed = String(isOn);
  return element;
}

/**
 * Left and right go along a line; up and down, between the alternatives to a move.
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
function createNavigation(desk, signal) {
  /** @param {number} offset */
  const toSibling = (offset) => {
    const { siblings } = desk.node;
    desk.goTo(siblings[siblings.indexOf(desk.node) + offset]);
  };
  onPageKeys({ ArrowUp: () => toSibling(-1), ArrowDown: () => toSibling(1) }, signal);
  const go = {
    first: () => desk.goTo(desk.root),
    previous: () => desk.goTo(desk.node.parent),
    next: () => desk.goTo(desk.node.children[0]),
    last: () => desk.goTo(desk.node.line().at(-1)),
  };
  return createSteppers(go, signal);
}

/**
 * What the board alone does not show: how the game ended, or an offence to answer.
 * @param {Desk} desk
 */
function newsOf(desk) {
  const { view } = desk;
  if (view.outcome) return outcomeReason(view.outcome, view.rules.variant);
  const demands = demandButtons(view, (action) => desk.play([action]));
  return view.can_demand && [h("span", {}, t("analysis-offence")), ...demands.map(button)];
}
