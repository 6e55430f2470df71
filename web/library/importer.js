// Bringing games in: a file that is dropped or chosen, or text that is pasted.

import { fill, h, setText } from "../core/dom.js";
import { t } from "../i18n.js";
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { encodingSelect, variantSelect } from "./corrections.js";
import { amount } from "./tally.js";
import { announce, bring, upload, uploads } from "./uploads.js";

/**
 * The whole page takes drops and pastes for as long as `signal` lasts.
 * @param {AbortSignal} signal
 */
export async function createImporter(signal) {
  const detect = () => h("option", { value: "" }, t("library-detect"));
  const [variant, encoding] = await Promise.all([
    variantSelect(null, detect()),
    encodingSelect(null, detect()),
  ]);
  const reading = () => ({
    variant: variant.value || undefined,
    encoding: encoding.value || undefined,
  });
  const chooser = h("input", { type: "file", multiple: true, hidden: true });
  const element = h(
    "section",
    { class: "importer", "aria-label": t("library-import") },
    h("p", { class: "importer-invitation" }, icon("upload"), t("library-drop")),
    h(
      "div",
      { class: "importer-controls" },
      field(t("library-variant"), variant),
      field(t("library-encoding"), encoding),
      button({
        label: t("library-choose"),
        icon: "folder",
        kind: "primary",
        onclick: () => chooser.click(),
      }),
      button({ label: t("library-paste"), icon: "edit", onclick: askForText }),
    ),
    chooser,
    createStatus(signal),
  );

  function askForText() {
    const text = h("textarea", { rows: 9, spellcheck: "false", autocapitalize: "off" });
    const read = async () => announce(await upload(new Blob([text.value]), reading()), true);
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
    await bring(files, reading());
  });
  takeDropsAndPastes(element, (files) => bring(files, reading()), signal);
  return element;
}

/**
 * How the present file is going, and why any were refused.
 * @param {AbortSignal} signal
 */
function createStatus(signal) {
  const [name, count, bar] = [h("span", { role: "status" }), h("small"), h("progress")];
  const progress = h(
    "div",
    { class: "importer-progress" },
    h("label", { class: "field" }, name, bar, count),
    button({ label: t("app-cancel"), onclick: () => uploads.current?.cancel() }),
  );
  const refused = h("div", { class: "stack importer-status", role: "status" });

  function draw() {
    const { current, refusals } = uploads;
    const games = current?.games ?? 0;
    progress.hidden = !current;
    setText(name, current ? t("library-reading", { name: current.name }) : "");
    setText(count, games > 0 ? t("player-games", { count: games, amount: amount(games) }) : "");
    if (current?.share === undefined) bar.removeAttribute("value");
    else bar.value = current.share;
    if (refused.childElementCount === refusals.length) return;
    fill(
      refused,
      refusals.map((it) =>
        h("p", { class: "notice danger" }, h("strong", {}, it.name), ": ", it.cause),
      ),
    );
  }

  uploads.addEventListener("change", draw, { signal });
  draw();
  return [progress, refused];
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
