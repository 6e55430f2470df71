// Putting an import right: one game's text, or the variant or the encoding of them all.

import { api, describeError } from "../core/api.js";
import { h, setText } from "../core/dom.js";
import { navigate, onThisScreen, refresh } from "../core/router.js";
import { t } from "../i18n.js";
import { field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { bring, fileOf } from "./uploads.js";
import { gameTitle, importName } from "./words.js";

/** @import {VariantView} from "../protocol" */
/** @import {GameHeading, GameText, ImportView} from "./protocol" */

/** How much of a file is looked through for a sample of its letters. */
const SAMPLE_BYTES = 1 << 20;
const SAMPLE_LINES = 4;

/**
 * @param {string | null | undefined} chosen
 * @param {...HTMLElement} first options before the variants
 */
export async function variantSelect(chosen, ...first) {
  /** @type {VariantView[]} */
  const variants = await api("GET", "/api/variants");
  /** @param {VariantView} variant */
  const option = ({ name }) =>
    h("option", { value: name, selected: name === chosen }, t(`variant-${name}`));
  return h("select", {}, first, variants.map(option));
}

/**
 * @param {string | null} chosen
 * @param {...HTMLElement} first options before the encodings
 */
export async function encodingSelect(chosen, ...first) {
  /** @type {string[]} */
  const labels = await api("GET", "/api/library/encodings");
  /** @param {string} value */
  const option = (value) =>
    h("option", { value, selected: value === chosen?.toLowerCase() }, value);
  return h("select", {}, first, labels.map(option));
}

/** @param {GameHeading} game */
export async function openMending(game) {
  const path = `/api/library/games/${game.id}/text`;
  const detect = h("option", { value: "" }, t("library-detect"));
  /** @type {[GameText, HTMLSelectElement]} */
  const [{ text, fault, line }, variant] = await onThisScreen(
    Promise.all([api("GET", path), variantSelect(game.variant, detect)]),
  );
  const editor = h("textarea", { rows: 10, spellcheck: "false", autocapitalize: "off" }, text);
  const problem = h("p", { class: "notice danger", role: "alert" }, fault ?? game.fault);
  problem.hidden = !problem.textContent;

  async function save() {
    try {
      await api("PUT", path, { body: { text: editor.value, variant: variant.value || null } });
    } catch (error) {
      setText(problem, describeError(error));
      return (problem.hidden = false);
    }
    await refresh();
    toast(t("library-mended"));
    return true;
  }

  const dialog = openDialog({
    title: gameTitle(game),
    kind: "wide paste-dialog",
    body: [problem, field(t("library-mend-label"), editor), field(t("library-variant"), variant)],
    actions: [
      { label: t("app-cancel") },
      { label: t("analysis-save"), kind: "primary", onclick: save },
    ],
  });
  // A stray tap beside the dialog must not throw the corrections away.
  dialog.element.addEventListener(
    "click",
    (event) =>
      event.target === dialog.element && editor.value !== text && event.stopImmediatePropagation(),
    { capture: true },
  );
  const lines = editor.value.split("\n");
  const end = lines.slice(0, line ?? 0).join("\n").length;
  editor.setSelectionRange(end, end);
  editor.focus();
}

/**
 * @param {ImportView} imported
 * @param {string | null} [assumed]
 */
export async function openVariant(imported, assumed) {
  const variant = await onThisScreen(variantSelect(assumed));
  const onclick = async () => {
    const body = { variant: variant.value };
    /** @type {ImportView} */
    const { games, faults } = await api("PATCH", `/api/library/imports/${imported.id}`, { body });
    await (faults > 0 ? navigate(`/library?import=${imported.id}`) : refresh());
    toast(t("library-reread", { games, faults, variant: t(`variant-${body.variant}`) }));
  };
  openDialog({
    title: t("library-change-variant"),
    body: [
      h("p", {}, t("library-change-variant-text", { name: importName(imported) })),
      field(t("library-variant"), variant),
    ],
    actions: [
      { label: t("app-cancel") },
      { label: t("library-read-again"), kind: "primary", onclick },
    ],
  });
}

/**
 * Only the file has the original bytes, so it is asked for if this page no longer holds it.
 * @param {ImportView} imported
 */
export async function openEncoding(imported) {
  const held = fileOf(imported.id);
  const encoding = await encodingSelect(imported.encoding);
  const chooser = h("input", { type: "file", required: true });
  const sample = h("pre", { class: "encoding-sample", role: "status" });
  const file = () => held?.file ?? chooser.files?.[0];

  async function preview() {
    const bytes = await file()?.slice(0, SAMPLE_BYTES).arrayBuffer();
    const lines = new TextDecoder(encoding.value).decode(bytes).split(/[\r\n]+/);
    const telling = new Set(lines.filter((line) => /\P{ASCII}/u.test(line)));
    setText(
      sample,
      [...telling]
        .slice(0, SAMPLE_LINES)
        .map((it) => it.slice(0, 80))
        .join("\n"),
    );
  }

  const onclick = () => {
    const chosen = file();
    if (!chosen) return chooser.reportValidity();
    // A file of another name is not the one that it would replace.
    const isSame = held || (chosen instanceof File && chosen.name.startsWith(imported.name ?? ""));
    const replacing = isSame ? imported.id : undefined;
    void bring([chosen], { variant: held?.variant, encoding: encoding.value, replacing });
    return true;
  };
  for (const control of [encoding, chooser]) control.addEventListener("change", preview);
  await onThisScreen(preview());
  openDialog({
    title: t("library-change-encoding"),
    body: [
      !held && field(t("library-file-again", { name: importName(imported) }), chooser),
      field(t("library-encoding"), encoding),
      sample,
      h("p", { class: "small muted" }, t("library-change-encoding-text")),
    ],
    actions: [
      { label: t("app-cancel") },
      { label: t("library-read-again"), kind: "primary", onclick },
    ],
  });
}
