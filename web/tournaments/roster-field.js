// A box to paste players in, and under it how they have been read.

import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../i18n.js";
import { field } from "../ui/controls.js";
import { reportFailure } from "../ui/toast.js";

/** @import {Entrant, RosterView} from "./protocol" */

const QUIET_MS = 250;

/**
 * As a spreadsheet would copy them. The headings keep any name from being misread.
 * @param {Entrant[]} players
 */
export function rosterText(players) {
  /** @param {string | number | null} cell */
  const quoted = (cell) =>
    String(cell ?? "").replace(/^.*".*$/, (text) => `"${text.replaceAll('"', '""')}"`);
  const headings = ["name", "rating", "group"].map((column) => t(`tournament-column-${column}`));
  const rows = players.map(({ name, rating, group }) => [name, rating, group].map(quoted));
  return [headings, ...rows].map((cells) => cells.join("\t").trimEnd()).join("\n");
}

/**
 * @param {string} text
 * @param {(roster: RosterView, text: string) => void} [onRead]
 */
export function rosterField(text, onRead) {
  const box = h("textarea", { rows: 8, required: true, spellcheck: "false", wrap: "off" }, text);
  box.placeholder = t("roster-placeholder");
  const reading = h("div", { class: "stack roster-reading", "aria-live": "polite" });
  let timer = 0;
  const read = async () => {
    clearTimeout(timer);
    const asked = box.value;
    /** @type {RosterView} */
    const roster = await api("POST", "/api/roster", { body: { text: asked } });
    if (asked === box.value) {
      fill(reading, describe(roster, reading.querySelector("details")?.open));
      onRead?.(roster, asked);
    }
    return roster;
  };
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => read().catch(reportFailure), QUIET_MS);
  });
  return {
    element: h("div", { class: "stack roster" }, field(t("roster-label"), box), reading),
    read,
    /** @param {string} other */
    setText: (other) => {
      box.value = other;
      return read();
    },
    /** The players, or nothing once the fault has been pointed at. */
    players: async () => {
      const { players, fault } = await read();
      if (fault) box.focus();
      return fault ? undefined : players;
    },
  };
}

/**
 * @param {RosterView} roster
 * @param {boolean} [wasOpen]
 */
function describe({ players, duplicates, skipped, fault }, wasOpen) {
  if (fault) return h("p", { class: "notice danger" }, fault);
  if (players.length === 0) return h("p", { class: "muted small" }, t("roster-help"));
  const alike = duplicates.map((set) => set.map((number) => players[number - 1].name).join(" / "));
  const rows = players.map(({ name, rating, group }) =>
    h(
      "li",
      {},
      h("bdi", {}, name),
      " ",
      h("small", {}, [rating, group].filter(Boolean).join(" · ")),
    ),
  );
  return [
    alike.length > 0 &&
      h("p", { class: "notice warning" }, t("roster-duplicates", { names: alike.join("; ") })),
    skipped.length > 0 &&
      h("p", { class: "muted small" }, t("roster-skipped", { lines: skipped.join(" / ") })),
    h(
      "details",
      { class: "folded", open: wasOpen ?? players.some((it) => it.rating || it.group) },
      h("summary", {}, t("tournament-player-count", { count: players.length })),
      h("ol", { tabindex: 0 }, rows),
    ),
  ];
}
