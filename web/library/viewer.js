// One imported game, to step through and to play on from.

import { api } from "../core/api.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { download } from "../core/download.js";
import { navigate } from "../core/router.js";
import { formatTime } from "../game/clock.js";
import { gameLayout, loadGameStyles } from "../game/layout.js";
import { createMoveList } from "../game/move-list.js";
import { createPlate } from "../game/plate.js";
import { Playback } from "../game/playback.js";
import { otherSide } from "../game/sides.js";
import { createToolbar } from "../game/toolbar.js";
import { sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { openNewGame } from "../play/new-game.js";
import { button, linkButton } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { openMending } from "./corrections.js";
import { openDetails } from "./details.js";
import { gameDetails, gameTitle, importName, resultLabel } from "./words.js";

/** @import {Side} from "../protocol" */
/** @import {ImportedGame} from "./protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, params, query, signal, setTitle }) {
  /** @type {[ImportedGame, ...unknown[]]} */
  const [game] = await Promise.all([
    api("GET", `/api/library/games/${params.id}`, { signal }),
    loadGameStyles(),
    ...["./viewer.css", "./library.css"].map((it) => loadStyles(new URL(it, import.meta.url))),
  ]);
  const { heading, setting, steps, annotations } = game;
  const { variant, house_rules: rules, in_force } = setting.rules;
  setTitle(gameTitle(heading));

  let shown = Math.min(Math.max(Math.trunc(Number(query.get("ply"))) || 0, 0), steps.length);
  /** @type {Side} */
  let bottom = in_force.first === "black" ? "black" : "white";
  const playback = new Playback(setting, {
    signal,
    orientation: bottom,
    steps: steps.slice(0, shown),
  });
  const moves = createMoveList({
    signal,
    onSelect: select,
    annotate: (_, index) => {
      const { signs, comment, variations } = annotations[index + 1];
      const hasNotes = Boolean(comment) || variations.length > 0;
      return [signs, hasNotes && h("span", { class: "has-notes", title: t("library-has-notes") })];
    },
  });
  const clocks = { far: h("span", { class: "clock" }), near: h("span", { class: "clock" }) };
  const plates = { far: createPlate(clocks.far), near: createPlate(clocks.near) };
  const notes = h("div", { class: "library-notes", role: "status", tabindex: 0 });

  const fen = () => steps[shown - 1]?.fen ?? setting.start_fen;
  /** @returns {Side} */
  const turn = () => (fen().startsWith("W") ? "white" : "black");

  /** @param {number} position */
  function select(position) {
    shown = position;
    // A set-up has no route to play out.
    const isSetUp = steps[shown - 1]?.kind === "move" && steps[shown - 1].path.length === 0;
    playback.show(steps.slice(0, shown), isSetUp ? 0 : 1);
    draw();
  }

  function flip() {
    bottom = otherSide(bottom);
    playback.board.setOrientation(bottom);
    draw();
  }

  function draw() {
    moves.update(steps, shown);
    fill(notes, notesAt(game, shown, turn()));
    for (const place of /** @type {const} */ (["far", "near"])) {
      const side = place === "near" ? bottom : otherSide(bottom);
      const name = heading[side] ?? sideName(side);
      plates[place].update({ side, name, variant, isToMove: side === turn() });
      const left = timeLeft(game, shown, side);
      clocks[place].hidden = left === null;
      fill(clocks[place], left !== null && formatTime(left));
    }
  }

  const tools = createToolbar([
    {
      label: t("library-play-on"),
      icon: "play",
      onclick: () => openNewGame({ start: { variant, rules, fen: fen() }, colour: turn() }),
    },
    {
      label: t("library-analyse"),
      icon: "search",
      onclick: () => navigate(`/analysis?import=${heading.id}&ply=${shown}`),
    },
    { label: t("game-tool-flip"), icon: "flip", onclick: flip },
    {
      label: t("library-download"),
      icon: "download",
      onclick: async () => {
        await download(`/api/library/games/${heading.id}/pdn`);
        if (heading.fault) toast(t("library-downloaded-faults", { count: 1 }));
      },
    },
    { label: t("library-details"), icon: "more", onclick: () => openDetails(game, fen()) },
  ]);
  draw();
  root.append(
    gameLayout({
      kind: isAnnotated(game) ? "library-viewer is-annotated" : "library-viewer",
      title: gameTitle(heading),
      board: playback.board.element,
      far: plates.far.element,
      near: plates.near.element,
      tools: tools.element,
      panel: [placeInFile(game), moves.element, notes],
    }),
  );
}

/**
 * The way back to the list, and to the games before and after this one.
 * @param {ImportedGame} game
 */
function placeInFile({ heading, import: file }) {
  /** @type {(to: "previous" | "next", number: number) => HTMLElement} */
  const neighbour = (to, number) => {
    const face = { label: t("library-neighbour", { to }), icon: to, kind: "quiet", iconOnly: true };
    return number >= 1 && number <= file.games
      ? linkButton({ ...face, href: `/library/${file.id}-${number}` })
      : button({ ...face, disabled: true });
  };
  const place = t("library-place", { number: heading.number, of: file.games });
  return h(
    "nav",
    { class: "library-place", "aria-label": t("library-title") },
    h(
      "div",
      {},
      h("a", { href: `/library?import=${file.id}` }, h("bdi", {}, importName(file))),
      h("p", { class: "small muted" }, file.games > 1 && `${place} · `, gameDetails(heading)),
    ),
    file.games > 1 && [
      neighbour("previous", heading.number - 1),
      neighbour("next", heading.number + 1),
    ],
  );
}

/**
 * What there is to say of the position after `shown` steps.
 * @param {ImportedGame} game
 * @param {number} shown
 * @param {Side} turn
 */
function notesAt({ heading, steps, annotations }, shown, turn) {
  const { comment, variations } = annotations[shown];
  const isAtEnd = shown === steps.length;
  const result = isAtEnd && steps.length > 0 && !heading.fault && resultLabel(heading);
  // A game with a fault ends in a comment that already says so.
  const warnings = shown === 0 ? [!isAtEnd && heading.fault, ...heading.remarks] : [];
  return [
    h("strong", {}, result || t("game-side-to-move", { side: turn })),
    comment && h("p", { class: [isAtEnd && heading.fault && "notice danger"] }, comment),
    ...variations.map((line) => h("p", { class: "muted" }, t("library-instead", { line }))),
    ...warnings.map((text) => text && h("p", { class: "notice warning" }, text)),
    heading.fault &&
      (isAtEnd || shown === 0) &&
      button({ label: t("library-mend"), icon: "edit", onclick: () => openMending(heading) }),
  ].filter((part) => part instanceof Node);
}

/**
 * The latest reading of a side's clock, if the game records any.
 * @param {ImportedGame} game
 * @param {number} shown
 * @param {Side} side
 */
function timeLeft({ steps, annotations }, shown, side) {
  const readings = steps.map(({ by }, index) =>
    by === side ? annotations[index + 1].clock_ms : null,
  );
  return readings.slice(0, shown).findLast((left) => left !== null) ?? null;
}

/** @param {ImportedGame} game */
function isAnnotated({ heading, annotations }) {
  const hasNotes = annotations.some(({ comment, variations }) => comment || variations.length > 0);
  return hasNotes || heading.remarks.length > 0;
}
