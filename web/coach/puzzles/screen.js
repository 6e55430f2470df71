// A puzzle to solve: one named by the address, or at /puzzles/next the one that fits best.

import { replaceAddress, withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { deliver } from "../../core/outbox.js";
import { navigate } from "../../core/router.js";
import { gameLayout } from "../../game/layout.js";
import { createPrompt } from "../../game/prompt.js";
import { createToolbar } from "../../game/toolbar.js";
import { t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { reportFailure } from "../../ui/toast.js";
import { openDiagram } from "../diagram-dialog.js";
import { analysisHref } from "../links.js";
import { flipper, loadCoachStyles, startOf } from "../table.js";
import { difficultyOf, noteSolvedLate, solverFigures } from "./parts.js";
import { Solving } from "./solving.js";

/** @import {Screen} from "../../core/router.js" */
/** @import {PuzzleToSolve, SolverView} from "../protocol" */

/** @param {Screen} screen */
export async function show(screen) {
  const { root, query, signal, setTitle } = screen;
  const [offer] = await Promise.all([fetchPuzzle(screen), loadCoachStyles("puzzles")]);
  const { puzzle } = offer;
  const start = startOf(puzzle.solution);
  const theme = query.get("theme") ?? undefined;
  replaceAddress(withQuery(`/puzzles/${puzzle.id}`, { theme }));
  setTitle(t("puzzles-one"));

  const score = createScore(offer, signal);
  const prompt = createPrompt();
  const themes = h("p", { class: "row" });
  const toNext = async () => {
    await score.recorded();
    await navigate(withQuery("/puzzles/next", { variant: start.variant, theme }));
  };
  /** @param {boolean} wasShown */
  const onEnd = (wasShown) => {
    const isClean = score.record(!wasShown);
    if (!wasShown && !(isClean && offer.is_new)) noteSolvedLate(puzzle);
    prompt.update({
      tone: "ending",
      title: wasShown
        ? t("puzzles-solution")
        : isClean
          ? t("puzzles-solved")
          : t("puzzles-at-last"),
      detail: puzzle.solution.actions.join("  "),
      actions: [{ label: t("puzzles-next"), icon: "next", kind: "primary", onclick: toNext }],
    });
    fill(
      themes,
      puzzle.themes.map((name) => h("span", { class: "badge" }, t(`puzzles-theme-${name}`))),
    );
    toolbar.update([
      { label: t("review-again"), icon: "rematch", onclick: () => solving.replay() },
      { label: t("analysis-open"), icon: "search", onclick: () => navigate(analysisHref(start)) },
      ...alwaysUseful,
    ]);
    prompt.element.querySelector("button")?.focus({ preventScroll: true });
  };
  const listener = { onNews: prompt.update, onSlip: () => score.record(false), onEnd };
  const solving = new Solving(puzzle, listener, signal);
  const flip = flipper(solving.playback.board, puzzle.solution.start_turn);
  /** @type {import("../../game/toolbar.js").Tool[]} */
  const alwaysUseful = [
    { label: t("diagram-title"), icon: "grid", onclick: () => openDiagram(start, flip.bottom) },
    flip.tool,
  ];
  const toolbar = createToolbar([
    { label: t("game-tool-hint"), icon: "hint", onclick: () => solving.hint() },
    { label: t("puzzles-solution"), icon: "flag", onclick: () => solving.reveal() },
    ...alwaysUseful,
  ]);
  const heading = h(
    "header",
    { class: "exercise-heading" },
    h(
      "h1",
      {},
      h("a", { href: "/puzzles" }, t("puzzles-title")),
      " · ",
      t(`variant-${start.variant}`),
    ),
    h("p", { class: "small muted" }, difficultyOf(puzzle)),
  );
  root.append(
    gameLayout({
      kind: "exercise",
      board: solving.playback.board.element,
      far: heading,
      prompt: prompt.element,
      tools: toolbar.element,
      panel: [score.element, themes],
    }),
  );
  await solving.start();
}

/**
 * @param {Screen} screen
 * @returns {Promise<PuzzleToSolve>}
 */
function fetchPuzzle({ params, query, signal }) {
  const [variant, theme] = ["variant", "theme"].map((name) => query.get(name) ?? undefined);
  const address = withQuery(`/api/puzzles/${params.id}`, { variant, theme, profile: profileId() });
  return api("GET", address, { signal });
}

/**
 * The profile's figures. The first slip, or else the last move, settles the attempt.
 * @param {PuzzleToSolve} offer
 * @param {AbortSignal} signal
 */
function createScore({ puzzle, solver, is_new }, signal) {
  const note = !is_new && h("p", { class: "small muted" }, t("puzzles-tried-before"));
  const element = h("div", { class: "stack puzzle-score" }, solverFigures(solver), note);
  /** @type {boolean | undefined} */
  let result;
  let recording = Promise.resolve();

  /** Gives the result that counts. @param {boolean} solved */
  function record(solved) {
    if (result === undefined && is_new) {
      const body = { profile: profileId(), solved };
      /** @param {SolverView} now */
      const show = (now) => fill(element, solverFigures(now, now.rating - solver.rating));
      const path = `/api/puzzles/${puzzle.id}/attempts`;
      const write = { method: "POST", path, body, what: t("outbox-puzzle") };
      recording = deliver(write, signal).then(show, reportFailure);
    }
    return (result ??= solved);
  }

  return { element, record, recorded: () => recording };
}
