// A sheet of puzzles to print for a class, with the solutions on a page of their own.

import { here, replaceAddress, withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { showPicture } from "../../core/download.js";
import { t } from "../../i18n.js";
import { button, field } from "../../ui/controls.js";
import { reportFailure } from "../../ui/toast.js";
import { latestOnly } from "../latest.js";
import { diagramHref } from "../links.js";
import { coachPage } from "../page.js";
import { loadCoachStyles, startOf } from "../table.js";
import { difficultyOf, fetchOverview, selectField, taskOf, variantField } from "./parts.js";

/** @import {PuzzleView} from "../protocol" */

const ON_A_PAGE = 6;
const COUNTS = ["6", "12", "18", "24", "36"];
const DIFFICULTIES = ["easy", "medium", "hard"];

const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** @param {import("../../core/router.js").Screen} screen */
export async function show(screen) {
  const { query, signal } = screen;
  const [overview] = await Promise.all([
    fetchOverview(signal, query.get("variant") ?? undefined),
    loadCoachStyles("puzzles"),
  ]);
  // All in the address, so that the same sheet can be printed again.
  const order = {
    variant: overview.variant,
    difficulty: query.get("difficulty") ?? "",
    theme: query.get("theme") ?? "",
    count: query.get("count") ?? COUNTS[0],
    seed: query.get("seed") ?? newSeed(),
  };
  const title = h("input", { maxlength: 80, placeholder: t("sheet-default-title") });
  title.value = (query.get("title") ?? "").slice(0, title.maxLength);
  const paper = h("div", { class: "sheet" });
  const begin = latestOnly(signal);
  /** @type {PuzzleView[]} */
  let puzzles = [];
  const draw = () => fill(paper, pages(puzzles, title.value.trim() || title.placeholder));
  /** @param {Record<string, string>} fields */
  const searchOf = (fields) =>
    withQuery("", Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
  const remember = () =>
    replaceAddress(here().pathname + searchOf({ ...order, title: title.value }));
  title.addEventListener("input", () => {
    draw();
    remember();
  });

  /** @param {Partial<typeof order>} change */
  const reorder = async (change) => {
    const search = searchOf(Object.assign(order, change));
    puzzles = await api("GET", `/api/puzzles/sheet${search}`, { signal: begin() });
    remember();
    draw();
  };
  /** @param {keyof typeof order} key */
  const setter = (key) => (/** @type {string} */ value) =>
    reorder({ [key]: value }).catch(reportFailure);
  /** @type {(names: string[], prefix: string) => [string, string][]} */
  const anyOr = (names, prefix) =>
    ["", ...names].map((name) => [name, name ? t(prefix + name) : t("sheet-any")]);
  const themes = overview.themes.map(({ theme }) => theme);
  const difficulties = anyOr(DIFFICULTIES, "puzzles-");
  const printSheet = async () => {
    await Promise.all([...paper.querySelectorAll("img")].map((image) => image.decode()));
    print();
  };
  const controls = h(
    "div",
    { class: "card sheet-controls" },
    variantField(overview, setter("variant")),
    selectField(t("sheet-difficulty"), difficulties, order.difficulty, setter("difficulty")),
    selectField(t("sheet-theme"), anyOr(themes, "puzzles-theme-"), order.theme, setter("theme")),
    selectField(
      t("sheet-count"),
      COUNTS.map((n) => [n, n]),
      order.count,
      setter("count"),
    ),
    field(t("sheet-heading"), title),
    button({
      label: t("sheet-others"),
      icon: "rematch",
      onclick: () => reorder({ seed: newSeed() }),
    }),
    button({ label: t("sheet-print"), icon: "print", kind: "primary", onclick: printSheet }),
  );
  await reorder({});
  coachPage(screen, { title: t("sheet-title"), lead: t("sheet-lead") }, controls, paper);
}

/**
 * @param {PuzzleView[]} puzzles
 * @param {string} title
 */
function pages(puzzles, title) {
  if (puzzles.length === 0) return h("p", { class: "notice" }, t("puzzles-none-fit"));
  const variant = t(`variant-${puzzles[0].solution.rules.variant}`);
  /** @type {(subtitle: string, content: HTMLElement) => HTMLElement} */
  const page = (subtitle, content) =>
    h(
      "section",
      { class: "sheet-page" },
      h("header", {}, h("h2", {}, title), h("p", {}, subtitle)),
      content,
    );
  const figures = puzzles.map(figure);
  const groups = Array.from({ length: Math.ceil(puzzles.length / ON_A_PAGE) }, (_, index) =>
    h("div", { class: "sheet-grid" }, figures.slice(index * ON_A_PAGE, (index + 1) * ON_A_PAGE)),
  );
  const solutions = puzzles.map((puzzle) =>
    h(
      "li",
      {},
      h("strong", {}, puzzle.solution.actions.join("  ")),
      h("small", {}, difficultyOf(puzzle)),
    ),
  );
  return [
    ...groups.map((group) => page(t("sheet-pupil", { variant }), group)),
    page(t("sheet-solutions", { variant }), h("ol", { class: "sheet-solutions" }, solutions)),
  ];
}

/**
 * @param {PuzzleView} puzzle
 * @param {number} index
 */
function figure(puzzle, index) {
  const { solution } = puzzle;
  const path = diagramHref(startOf(solution), { bottom: solution.start_turn, print: true });
  return h(
    "figure",
    {},
    showPicture(h("img", { alt: solution.start_fen }), path),
    h("figcaption", {}, h("strong", {}, index + 1, ". "), taskOf(puzzle)),
  );
}
