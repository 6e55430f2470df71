// Opens the link that the address carries, or one that is pasted, and says why if it cannot.

import { here } from "../core/address.js";
import { ApiError, api } from "../core/api.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { button, field, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { expectArrival } from "./arrival.js";

/** @import {Received} from "./protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  setTitle(t("message-paste-title"));
  const { hash } = here();
  const [refusal] = await Promise.all([
    hash ? openLink(hash, signal) : null,
    loadStyles(new URL("./messages.css", import.meta.url)),
  ]);
  if (signal.aborted) return;

  const trouble = h("div", { role: "alert" });
  const text = h("textarea", { rows: 3, autocapitalize: "off", spellcheck: "false" });
  const onclick = async () => fill(trouble, explain(await openLink(text.value, signal)));
  const open = button({ label: t("message-paste-open"), kind: "primary", onclick });
  text.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") open.click();
  });
  fill(trouble, explain(refusal));
  root.append(
    h(
      "section",
      { class: "page stack link-page" },
      h("h1", {}, t("message-paste-title")),
      trouble,
      h("p", {}, t("message-paste-text")),
      field(t("message-paste-field"), text),
      h("div", { class: "row" }, open, linkButton({ label: t("games-title"), href: "/games" })),
    ),
  );
  if (!refusal) text.focus();
}

/** @param {ApiError | null} refusal */
function explain(refusal) {
  if (!refusal) return null;
  return h(
    "div",
    { class: "card link-refusal" },
    h("h2", {}, t("message-refused")),
    h("p", {}, refusal.message),
    h("p", { class: "muted small" }, t("message-unchanged")),
  );
}

/**
 * Goes to the link's game, or gives the reason for not doing so.
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<ApiError | null>}
 */
async function openLink(text, signal, trusted = false) {
  try {
    const body = { text, trusted, profile: profileId() };
    /** @type {Received} */
    const received = await api("POST", "/api/letters", { body, signal });
    expectArrival(received);
    await navigate(`/game/${received.id}`, { replace: true });
    return null;
  } catch (error) {
    if (!(error instanceof ApiError && error.code.startsWith("link-"))) throw error;
    const question = {
      title: t("message-trust-title"),
      text: error.message,
      confirm: t("message-trust"),
    };
    const isOwnDoing = error.code === "link-speaks-for-you" && (await confirmDialog(question));
    return isOwnDoing ? openLink(text, signal, true) : error;
  }
}
