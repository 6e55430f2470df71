// The short code that puts this browser's games on a television for an evening.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { send } from "../core/outbox.js";
import { preference, setPreference } from "../core/preferences.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { onceReachable } from "./share.js";

/** @import {TelevisionCode} from "../protocol" */

const PATH = "/api/television";
const UNTIL = "television-until";

/** @param {string} game its id */
export async function showTelevisionCode(game) {
  const body = await onceReachable(async (origin, reach) => {
    /** @type {TelevisionCode} */
    const { code, expires_at: until } = await api("POST", PATH, { body: { game } });
    setPreference(UNTIL, until);
    // A browser supplies "http://" by itself, and a remote control makes each letter slow.
    const site = origin.replace(/^http:\/\//, "");
    const groups = code.length % 3 === 0 ? code.replace(/(...)(?=.)/g, "$1-") : code;
    return h(
      "div",
      { class: "stack television-code" },
      h("p", {}, t("television-type")),
      h("p", { class: "television-address" }, `${site}/tv/`, h("strong", {}, groups)),
      h("p", { class: "muted small" }, t("television-lasts"), " ", reach),
    );
  });
  openDialog({
    title: t("television-title"),
    body,
    actions: [
      { label: t("television-off"), onclick: switchOff },
      { label: t("app-done"), kind: "primary" },
    ],
  });
}

async function switchOff() {
  await api("DELETE", PATH);
  setPreference(UNTIL, null);
  toast(t("television-stopped"));
}

/**
 * Shows a game on this browser's television, if it has one this evening.
 * @param {string} game its id
 */
export function followOnTelevision(game) {
  if (preference(UNTIL, 0) < Date.now()) return;
  send({ method: "PUT", path: PATH, body: { game }, topic: "game", what: t("television-game") });
}
