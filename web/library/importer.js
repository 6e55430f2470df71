// Bringing games in: a file that is dropped or chosen, or text that is pasted.

import { api, describeError, isAbort } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { chosenRules } from "../rules/choice.js";
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";

/** @import {VariantView} from "../protocol" */
/** @import {ImportView} from "./protocol" */

// The server's limits. It would cut off a larger upload before saying why.
const LARGEST_MEGABYTES = 32;
const LONGEST_NAME = 80;

/**
 * The whole page takes drops and pastes for as long as `signal` lasts.
 * @param {VariantView[]} variants
 * @param {AbortSignal} signal
 */
export function createImporter(variants, signal) {
  const variant = h(
    "select",
    {},
    h("option", { value: "" }, t("library-detect")),
    variants.map(({ name }) => h("option", { value: name }, t(`variant-${name}`))),
  );
  const chooser = h("input", { type: "file", multiple: true, hidden: true });
  const status = h("div", { class: "stack importer-status", role: "status" });
  const element = h(
    "section",
    { class: "importer", "aria-label": t("library-import") },
    h("p", { class: "importer-invitation" }, icon("upload"), t("library-drop")),
    h(
      "div",
      { class: "importer-controls" },
      field(t("library-variant"), variant),
      button({
        label: t("library-choose"),
        icon: "folder",
        kind: "primary",
        onclick: () => chooser.click(),
      }),
      button({ label: t("library-paste"), icon: "edit", onclick: askForText }),
    ),
    chooser,
    status,
  );

  /** @param {Blob[]} files */
  async function bring(files) {
    /** @type {ImportView | undefined} */
    let latest;
    /** @type {HTMLElement[]} */
    const refusals = [];
    for (const file of files) {
      const name = file instanceof File ? file.name : t("library-pasted");
      fill(status, h("label", { class: "field" }, t("library-reading", { name }), h("progress")));
      try {
        latest = await upload(file, variant.value, signal);
      } catch (error) {
        if (isAbort(error)) return;
        const cause = error instanceof RangeError ? error.message : describeError(error);
        refusals.push(h("p", { class: "notice danger" }, h("strong", {}, name), ": ", cause));
      }
    }
    fill(status, refusals);
    if (!latest) return;
    await open(latest, files.length === 1);
    // The screen has been drawn afresh, and the files that failed must still be told of.
    document.querySelector(".importer-status")?.append(...refusals);
  }

  function askForText() {
    const text = h("textarea", { rows: 9, spellcheck: "false", autocapitalize: "off" });
    const read = async () =>
      open(await upload(new Blob([text.value]), variant.value, signal), true);
    openDialog({
      title: t("library-paste"),
      kind: "paste-dialog",
      body: field(t("library-paste-label"), text),
      actions: [{ label: t("library-import"), kind: "primary", onclick: read }],
    });
    text.focus();
  }

  chooser.addEventListener("change", async () => {
    const files = [...(chooser.files ?? [])];
    // Or else choosing the same file again would not be a change.
    chooser.value = "";
    await bring(files);
  });
  takeDropsAndPastes(element, bring, signal);
  return element;
}

/**
 * @param {Blob} file
 * @param {string} variant empty to have it inferred
 * @param {AbortSignal} signal
 * @returns {Promise<ImportView>}
 */
async function upload(file, variant, signal) {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new RangeError(t("library-too-large", { limit: LARGEST_MEGABYTES }));
  }
  const query = new URLSearchParams(variant ? { variant } : {});
  if (file instanceof File) query.set("name", [...file.name].slice(0, LONGEST_NAME).join(""));
  // What somebody types or pastes is most likely the game that they play.
  else query.set("prefer", chosenRules().variant);
  return api("POST", `/api/library/imports?${query}`, { body: file, signal });
}

/**
 * Goes straight to a lone game, or else to the list.
 * @param {ImportView} imported
 * @param {boolean} isAlone
 */
async function open({ id, games, faults }, isAlone) {
  if (isAlone && games === 1 && faults === 0) return navigate(`/library/${id}-1`);
  await navigate(`/library?import=${id}`);
  toast(t("library-imported", { games, faults }));
}

/**
 * @param {HTMLElement} target lit up while something is dragged over the page
 * @param {(files: Blob[]) => unknown} bring
 * @param {AbortSignal} signal
 */
function takeDropsAndPastes(target, bring, signal) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    target.classList.remove("is-target");
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain").trim()];
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (files.length === 0 && (isTyping || !text)) return;
    event.preventDefault();
    bring(files.length > 0 ? files : [new Blob([text ?? ""])]);
  }
  /** @param {DragEvent} event */
  function hover(event) {
    event.preventDefault();
    target.classList.toggle("is-target", event.type === "dragover");
  }
  addEventListener("dragover", hover, { signal });
  addEventListener("dragleave", hover, { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
}
