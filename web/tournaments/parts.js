// What the organiser's desk and the public page share.

import { h, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { reportFailure } from "../ui/toast.js";
import { isStale } from "./live-tournament.js";
import { progressOf } from "./words.js";

/** @import {LiveTournament} from "./live-tournament.js" */
/** @import {ButtonOptions} from "../ui/controls.js" */

/**
 * @param {LiveTournament} tournament
 * @param {(title: string) => void} setTitle
 * @param {import("../core/dom.js").Child} tools
 */
export function heading(tournament, setTitle, tools) {
  const [name, progress] = [h("h1"), h("p", { class: "muted" })];
  const notice = h("p", { class: "notice warning", role: "status" });
  tournament.follow(() => {
    const { view, trouble } = tournament;
    setTitle(view.name);
    setText(name, view.name);
    setText(progress, progressOf(view));
    setText(notice, trouble ? t("tournament-trouble", { trouble }) : "");
    notice.hidden = !trouble;
  });
  return [h("header", {}, h("div", {}, name, progress), h("div", { class: "row" }, tools)), notice];
}

/**
 * The live boards' tab shows only while the round has some.
 * @param {LiveTournament} tournament
 * @param {string} path
 * @param {string[]} names
 * @param {string} current
 */
export function tabs(tournament, path, names, current) {
  const links = names.map((tab) => {
    const attributes = {
      href: `${path}?tab=${tab}`,
      "aria-current": tab === current ? "page" : null,
    };
    return h("a", attributes, t("tournament-tab", { tab }));
  });
  tournament.follow(() => {
    const hasGames = tournament.view.rounds.at(-1)?.some((board) => board.game);
    links[names.indexOf("live")].hidden = !hasGames && current !== "live";
  });
  return h("nav", { class: "tabs", "aria-label": t("tournament-sections") }, links);
}

/**
 * A dialog that is a list of things to do.
 * @param {string} title
 * @param {(ButtonOptions | false | null | undefined | "")[]} entries
 */
export function openMenu(title, entries) {
  const buttons = entries.map((entry) => {
    if (!entry) return false;
    const onclick = () => {
      dialog.close();
      return entry.onclick?.();
    };
    return button({ ...entry, onclick });
  });
  const dialog = openDialog({ title, body: h("div", { class: "menu-list" }, buttons) });
}

/**
 * For a dialog's action: what it was drawn from is out of date, so let it close.
 * @param {unknown} error
 */
export function closeIfStale(error) {
  if (!isStale(error)) throw error;
  // Later, or the notice would go with the dialog.
  setTimeout(() => reportFailure(error));
}
