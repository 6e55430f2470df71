// "Llevar mis datos": one file with everything, saved here and loaded anywhere.

import { here } from "../core/address.js";
import { api, describeError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { isPhoneApp, isStorageAtRisk } from "../core/host.js";
import { catchUp } from "../core/outbox.js";
import { refresh } from "../core/router.js";
import { language, t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { reportFailure, toast } from "../ui/toast.js";
import { fetchBelongings, loadKeepingStyles, saveArchive, takeInChanges } from "./archive.js";

/** @import { LoadReport } from "./protocol.js" */

/**
 * A load may bring a language or profiles, so the screen is drawn afresh, and must still tell of it.
 * @type {LoadReport | undefined}
 */
let justLoaded;

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const [belongings, isAtRisk] = await Promise.all([
    fetchBelongings(signal),
    isStorageAtRisk(),
    loadKeepingStyles(),
  ]);
  setTitle(t("keeping-title"));
  root.append(
    h(
      "div",
      { class: "page stack keeping" },
      h(
        "header",
        { class: "page-heading" },
        h("h1", {}, t("keeping-title")),
        h("p", {}, t("keeping-lead")),
      ),
      isAtRisk && h("p", { class: "notice" }, t("keeping-at-risk")),
      h(
        "div",
        { class: "keeping-steps" },
        saving(belongings.text),
        loading(belongings.largest_mib, signal),
      ),
      !isPhoneApp &&
        h(
          "details",
          { class: "folded" },
          h("summary", {}, t("keeping-lost")),
          h("p", {}, t("keeping-lost-text")),
        ),
    ),
  );
  /** @type {HTMLElement | null} */ (root.querySelector("[data-report]"))?.focus();
}

/** @param {string} things */
function saving(things) {
  const status = h("p", { class: "small", role: "status" });
  const save = async () => {
    await saveArchive();
    status.textContent = t("keeping-saved");
  };
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, icon("download"), t("keeping-save-title")),
    h("p", {}, things ? t("keeping-has", { things }) : t("keeping-has-nothing")),
    h("p", { class: "small muted" }, t("keeping-private")),
    button({ label: t("keeping-save"), kind: "primary", onclick: save }),
    status,
  );
}

/**
 * @param {number} largestMib
 * @param {AbortSignal} signal
 */
function loading(largestMib, signal) {
  const status = h("div", { class: "stack", role: "status" }, justLoaded && report(justLoaded));
  // With `accept`, an iPhone would grey out a kind of file that it does not know.
  const chooser = h("input", { type: "file", hidden: true });
  const choose = button({
    label: t("keeping-choose"),
    icon: "folder",
    onclick: () => chooser.click(),
  });
  /** @param {string} cause */
  const refuse = (cause) => fill(status, h("p", { class: "notice danger" }, cause));
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    justLoaded = undefined;
    // A server would cut the upload off before saying why.
    if (file.size > largestMib * 2 ** 20) {
      return refuse(t("keeping-too-large", { limit: String(largestMib) }));
    }
    choose.disabled = true;
    fill(status, h("label", { class: "field" }, t("keeping-loading"), h("progress")));
    try {
      await load(file, signal);
    } catch (error) {
      if (signal.aborted) reportFailure(error);
      else refuse(describeError(error));
    }
    choose.disabled = false;
    choose.focus();
  });
  signal.addEventListener("abort", () => {
    if (here().pathname !== "/data") justLoaded = undefined;
  });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, icon("upload"), t("keeping-load-title")),
    h("p", {}, t("keeping-load-text")),
    choose,
    chooser,
    status,
  );
}

/**
 * It goes on if the screen is left.
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function load(file, signal) {
  await catchUp();
  const loaded = await api("POST", "/api/archive", { body: file });
  const isWatched = !signal.aborted;
  if (isWatched) justLoaded = loaded;
  await takeInChanges();
  if (isWatched) await refresh();
  else toast(summary(loaded));
}

/** @param {LoadReport} loaded */
function summary({ added, texts }) {
  const things = texts[language()];
  if (things) return t("keeping-added", { things });
  return t(Object.keys(added).length > 0 ? "keeping-added-other" : "keeping-added-nothing");
}

/** @param {LoadReport} loaded */
function report(loaded) {
  return [
    h("p", { class: "notice", tabindex: -1, "data-report": true }, summary(loaded)),
    loaded.left_out > 0 &&
      h("p", { class: "notice danger" }, t("keeping-left-out", { count: loaded.left_out })),
  ];
}
