// What other screens show of repertoires.

import { withQuery } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { navigate, refresh } from "../../core/router.js";
import { SIDES } from "../../game/sides.js";
import { language, t } from "../../i18n.js";
import { profileId } from "../../learning/profile.js";
import { button } from "../../ui/controls.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { actionLabel } from "../analysis/tree-view.js";

/** @import {Departure, ListedRepertoire, Source} from "../protocol" */

/** @param {number} at */
export function nextDue(at) {
  const day = new Date(at).toLocaleDateString(language(), { dateStyle: "long" });
  return t("repertoire-next-due", { day });
}

/** @param {string} analysis */
export function askForSide(analysis) {
  openDialog({
    title: t("repertoire-drill"),
    body: h("p", {}, t("repertoire-intro")),
    actions: SIDES.map((side) => ({
      label: t("repertoire-as", { side }),
      kind: "primary",
      onclick: () => navigate(`/repertoire/${analysis}/${side}`),
    })),
  });
}

/** @param {ListedRepertoire} repertoire */
export function repertoireItem({ analysis, title, side, lines, due, next_at }) {
  const name = title ?? t("analysis-untitled");
  const label = t("repertoire-forget", { name });
  const onclick = async () => {
    const question = { title: label, text: t("repertoire-forget-text"), danger: true };
    if (!(await confirmDialog({ ...question, confirm: t("library-remove") }))) return;
    await api("DELETE", `/api/repertoires/${analysis}/${side}`);
    await refresh();
  };
  return h(
    "li",
    { class: "card" },
    h(
      "a",
      { href: `/repertoire/${analysis}/${side}` },
      h(
        "span",
        {},
        h("strong", {}, h("bdi", {}, name)),
        h(
          "small",
          {},
          t("repertoire-as", { side }),
          " · ",
          t("repertoire-lines", { count: lines }),
        ),
        due === 0 && next_at !== null && h("small", {}, nextDue(next_at)),
      ),
    ),
    due > 0 && h("span", { class: "badge warning" }, t("repertoire-due", { count: due })),
    button({ label, icon: "close", kind: "quiet", iconOnly: true, onclick }),
  );
}

/**
 * Where a game left the profile's repertoires. It stays hidden if the game was in none.
 * @param {Source} source
 * @param {(position: number) => void} onSelect
 * @param {AbortSignal} signal
 */
export function departureNotes(source, onSelect, signal) {
  const element = h("div", { class: "notice small stack departures", hidden: true });
  /** @param {Departure} departure */
  const note = ({ analysis, title, side, ply, by, played, expected }) => {
    const kind = !played
      ? "stayed"
      : expected.length === 0
        ? "ended"
        : by === side
          ? "own"
          : "rival";
    const sentence = t("repertoire-departure", {
      kind,
      name: title ?? t("analysis-untitled"),
      number: Math.floor(ply / 2) + 1,
      played: played ? actionLabel({ action: played }) : "",
      expected: expected.map((action) => actionLabel({ action })).join(", "),
    });
    const drill = () => navigate(`/repertoire/${analysis}/${side}`);
    return [
      h("p", {}, sentence),
      h(
        "div",
        { class: "row" },
        button({ label: t("repertoire-show"), onclick: () => onSelect(played ? ply + 1 : ply) }),
        button({ label: t("repertoire-drill"), onclick: drill }),
      ),
    ];
  };
  const path = withQuery("/api/repertoires/departures", { profile: profileId() });
  api("POST", path, { body: source, signal }).then(
    (/** @type {Departure[]} */ departures) => {
      element.append(...departures.flatMap(note));
      element.hidden = departures.length === 0;
    },
    // The review stands without it.
    () => {},
  );
  return element;
}
