// Larger endgame tables: what they would cost, and how their building goes.

import { api } from "../../core/api.js";
import { fill, h, setText } from "../../core/dom.js";
import { onThisScreen, screenSignal } from "../../core/router.js";
import { childController, every } from "../../core/time.js";
import { language, t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

/** @import {RulesChoice} from "../../rules/choice.js" */
/** @import {TablesOffer, TablesView} from "../protocol" */

const BUILD = "/api/analysis/tables/build";
const POLL_MS = 1000;

/** @param {RulesChoice} choice */
export async function openTables({ variant, rules }) {
  const open = childController(screenSignal());
  const { signal } = open;
  const body = h("div", { class: "stack" });
  const [bar, percent] = [h("progress", { max: 1 }), h("span")];
  let drawn = "";

  async function update() {
    /** @type {TablesView} */
    const view = await api("POST", "/api/analysis/tables", { body: { variant, rules }, signal });
    bar.value = view.build?.share ?? 0;
    setText(percent, bar.value.toLocaleString(language(), { style: "percent" }));
    // Only the bar moves meanwhile, so that a press on a button is not lost.
    const state = JSON.stringify({ ...view, build: view.build && { ...view.build, share: 0 } });
    if (state !== drawn) fill(body, parts(view));
    drawn = state;
  }

  /** @param {TablesView} view */
  function parts({ pieces, can_build, offers, build }) {
    const atHand = h("p", { role: "status" }, t("deep-tables-at-hand", { pieces }));
    if (build && !build.failure) {
      const what = { pieces: build.pieces, variant: t(`variant-${build.variant}`) };
      return [
        atHand,
        h(
          "label",
          { class: "field" },
          h("span", {}, t("deep-tables-building", what), " ", percent),
          bar,
        ),
        h("p", { class: "small muted" }, t("deep-tables-goes-on")),
        button({ label: t("deep-stop"), onclick: () => api("DELETE", BUILD).then(update) }),
      ];
    }
    const none = can_build ? t("deep-tables-largest") : t("deep-tables-not-here");
    return [
      atHand,
      build && h("p", { class: "notice danger" }, build.failure),
      ...(offers.length > 0 ? offers.map(offer) : [h("p", { class: "muted" }, none)]),
    ];
  }

  /** @param {TablesOffer} offer */
  function offer({ pieces, seconds, memory_bytes, disk_bytes, scratch_bytes }) {
    const [memory, disk, peak] = [memory_bytes, disk_bytes, disk_bytes + scratch_bytes].map(size);
    const cost = { time: duration(seconds), memory, disk, peak };
    const onclick = () => api("POST", BUILD, { body: { variant, rules, pieces } }).then(update);
    return h(
      "div",
      { class: "card stack" },
      h("p", {}, t("deep-tables-cost", cost)),
      button({ label: t("deep-tables-build", { pieces }), onclick }),
    );
  }

  await onThisScreen(update());
  // A poll that fails is made good by the next.
  every(POLL_MS, () => void update().catch(() => {}), signal);
  await openDialog({ title: t("deep-tables"), body }).closed;
  open.abort();
}

/** @type {(amount: number, unit: string, unitDisplay?: "long") => string} */
const measure = (amount, unit, unitDisplay) =>
  Math.max(amount, 1).toLocaleString(language(), {
    style: "unit",
    unit,
    unitDisplay,
    maximumSignificantDigits: 2,
  });

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 90) return measure(seconds, "second", "long");
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? measure(minutes, "minute", "long") : measure(minutes / 60, "hour", "long");
}

/** @param {number} bytes */
function size(bytes) {
  return bytes < 1e9 ? measure(bytes / 1e6, "megabyte") : measure(bytes / 1e9, "gigabyte");
}
