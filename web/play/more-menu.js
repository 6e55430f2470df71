// The less usual things to do with a game.

import { openDiagram } from "../coach/diagram-dialog.js";
import { warningSetting } from "../coach/help.js";
import { withQuery } from "../core/address.js";
import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { showSeatLink, showWatchLink } from "../friends/invitation.js";
import { showTelevisionCode } from "../friends/television.js";
import { t } from "../i18n.js";
import { gamePath } from "../live/live-game.js";
import { rulesHref, rulesLabel } from "../rules/choice.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { openClockAdjuster } from "./adjust-clock.js";
import { openNewGame } from "./new-game.js";
import { rulesOf } from "./start.js";
import { hasAdjustableClock, hintTool } from "./tools.js";

/** @import {Tool} from "../game/toolbar.js" */
/** @import {Sitting} from "./sitting.js" */
/** @typedef {Tool & {href?: string, download?: string}} Entry */

/**
 * @param {Sitting} sitting
 * @returns {Tool}
 */
export function moreTool(sitting) {
  return { label: t("game-tool-more"), icon: "more", onclick: () => openMore(sitting) };
}

/** @returns {Tool} */
export function newGameTool() {
  return { label: t("setup-new-game"), icon: "plus", onclick: () => openNewGame() };
}

/** @param {Sitting} sitting */
function openMore(sitting) {
  /** @param {Entry} entry */
  const control = ({ href, onclick, ...entry }) =>
    href
      ? linkButton({ ...entry, href })
      : button({
          ...entry,
          onclick: () => {
            dialog.close();
            return onclick?.();
          },
        });
  const dialog = openDialog({
    title: t("game-this-game"),
    body: [
      h("p", { class: "muted" }, rulesLabel(rulesOf(sitting.view))),
      h(
        "div",
        { class: "menu-list" },
        entries(sitting)
          .filter((entry) => entry !== false)
          .map(control),
      ),
      sitting.mine.length > 0 && warningSetting(sitting.view),
    ],
  });
}

/**
 * @param {Sitting} sitting
 * @returns {(Entry | false)[]}
 */
function entries(sitting) {
  const { view, game, mine } = sitting;
  const ply = sitting.cursor ?? view.history.length;
  const fen = view.history[ply - 1]?.fen ?? view.start_fen;
  const mayAnalyse = view.mode !== "link" || Boolean(view.outcome);
  return [
    newGameTool(),
    { label: t("game-its-rules"), icon: "book", href: rulesHref(rulesOf(view)) },
    hasAdjustableClock(sitting) && hintTool(sitting, mine),
    hasAdjustableClock(sitting) &&
      !view.outcome && {
        label: t("clock-adjust"),
        icon: "clock",
        onclick: () => openClockAdjuster(sitting),
      },
    mayAnalyse && {
      label: t("analysis-open"),
      icon: "search",
      href: withQuery("/analysis", { game: view.id, ply }),
    },
    {
      label: t("diagram-open"),
      icon: "grid",
      onclick: () => openDiagram({ ...rulesOf(view), fen }, sitting.bottom),
    },
    {
      label: t("analysis-export"),
      icon: "download",
      href: `${gamePath(view.id)}/pdn`,
      download: "",
    },
    mine.length > 1 && {
      label: t("friend-tabletop"),
      icon: "tablet",
      href: `/tabletop/${view.id}`,
    },
    !isPhoneApp && { label: t("friend-giant"), icon: "expand", href: `/watch/${view.id}` },
    !isPhoneApp && {
      label: t("television-title"),
      icon: "television",
      onclick: () => showTelevisionCode(view.id),
    },
    !isPhoneApp && {
      label: t("friend-watch-link"),
      icon: "share",
      onclick: () => showWatchLink(game),
    },
    !isPhoneApp &&
      mine.length > 0 && {
        label: t("friend-carry-seat"),
        icon: "phone",
        onclick: () => showSeatLink(game),
      },
  ];
}
