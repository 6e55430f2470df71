// Odds for the weaker player: the stronger one starts with up to four men fewer.

import { pieceIcon } from "../board/diagram.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { choiceGroup } from "../ui/controls.js";

/** @import { Pieces, PositionView, Setting, Side } from "../protocol.js" */
/** @typedef {{side: Side, men: number}} Handicap `side` gives it; 0 men is none. */

const MEN = [0, 1, 2, 3, 4];

/**
 * @param {object} options
 * @param {Handicap} options.value
 * @param {string} [options.variant]
 * @param {Record<Side, string>} [options.names] What to call the sides, such as "Yo" and "La máquina".
 * @param {(value: Handicap) => void} options.onchange
 */
export function handicapField({ value, variant, names, onchange }) {
  /** @param {Partial<Handicap>} change */
  const update = (change) => {
    value = { ...value, ...change };
    giver.hidden = value.men === 0;
    onchange(value);
  };
  const giver = choiceGroup({
    legend: t("handicap-side"),
    options: /** @type {Side[]} */ (["white", "black"]).map((side) => ({
      value: side,
      label: names?.[side] ?? t(`side-${side}`),
      picture: names ? undefined : pieceIcon(`${side}-man`, variant),
    })),
    value: value.side,
    onchange: (side) => update({ side }),
  });
  giver.hidden = value.men === 0;
  const count = choiceGroup({
    legend: t("handicap-men"),
    options: MEN.map((men) => ({
      value: men,
      label: men === 0 ? t("handicap-none") : String(men),
    })),
    value: value.men,
    onchange: (men) => update({ men }),
  });
  return h("div", { class: "stack handicap" }, count, giver);
}

/**
 * The start without the giver's rearmost men, which also opens the way to a crown. The outer ones go first.
 * @param {Pick<Setting, "board" | "start_pieces">} setting
 * @param {Handicap} handicap
 * @returns {Pieces}
 */
function handicapPieces({ board, start_pieces: start }, { side, men }) {
  const middle = (board.size - 1) / 2;
  const forward = side === "white" ? 1 : -1;
  const own = board.squares.filter(({ name }) => start[name] === `${side}-man`);
  own.sort(
    (a, b) => forward * (a.rank - b.rank) || Math.abs(b.file - middle) - Math.abs(a.file - middle),
  );
  const removed = own.slice(0, men).map(({ name }) => name);
  return Object.fromEntries(Object.entries(start).filter(([square]) => !removed.includes(square)));
}

/**
 * The position to start a game from, or nothing for the usual one.
 * @param {import("../rules/choice.js").RulesChoice} choice
 * @param {Handicap} handicap
 */
export async function handicapFen(choice, handicap) {
  if (handicap.men === 0) return undefined;
  /** @type {PositionView} */
  const start = await api("POST", "/api/position", { body: choice });
  const body = { ...choice, pieces: handicapPieces(start, handicap), turn: start.turn };
  /** @type {PositionView} */
  const reduced = await api("POST", "/api/position", { body });
  return reduced.fen;
}
