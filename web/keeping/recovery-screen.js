// Where a recovery link leads, and where starting the program does: it asks only if it must.

import { here, replaceAddress } from "../core/address.js";
import { ApiError, api } from "../core/api.js";
import { h } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { language, t } from "../i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { loadKeepingStyles, takeInChanges } from "./archive.js";

/** @import { Belongings, Recovery } from "./protocol.js" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, signal, setTitle }) {
  const code = here().hash.slice(1);
  /** @type {(take?: string) => Promise<Recovery>} */
  const ask = (take) => api("POST", "/api/recovery", { body: { code, take }, signal });
  /** @param {string} id */
  const take = async (id) => {
    root.inert = true;
    try {
      await ask(id);
    } finally {
      root.inert = false;
    }
    await goHome();
    if (id) toast(t("recover-done"));
  };
  /** @type {(lead: string, ...body: (Node | Node[])[]) => Promise<void>} */
  const draw = async (lead, ...body) => {
    await loadKeepingStyles();
    setTitle(t("recover-title"));
    const heading = [h("h1", {}, t("recover-title")), h("p", {}, lead)];
    const header = h("header", { class: "page-heading" }, heading);
    root.append(h("div", { class: "page stack keeping" }, header, ...body));
  };

  const recovery = await ask().catch((error) => {
    if (error instanceof ApiError && error.code === "bad-link") return error;
    throw error;
  });
  if (recovery instanceof ApiError) {
    const home = linkButton({ label: t("recover-home"), href: "/", kind: "primary" });
    return draw(recovery.message, h("div", { class: "row" }, home));
  }
  const { offers, is_owners } = recovery;
  if (offers.length === 0) return goHome();
  const decline = button({ label: t("recover-none"), kind: "quiet", onclick: () => take("") });
  await draw(
    t(is_owners ? "recover-lead-owner" : "recover-lead"),
    offers.map((offer, index) => offerCard(offer, index === 0, () => take(offer.id))),
    h("div", { class: "row" }, decline),
  );
}

async function goHome() {
  // First, as a change of language draws again whatever screen the address names.
  replaceAddress("/");
  await takeInChanges();
  await refresh();
}

/**
 * @param {Belongings} offer
 * @param {boolean} isLikeliest
 * @param {() => unknown} take
 */
function offerCard({ id, names, text, changed_at }, isLikeliest, take) {
  const day =
    changed_at && new Date(changed_at).toLocaleDateString(language(), { dateStyle: "long" });
  return h(
    "section",
    { class: "card recovery-offer" },
    h(
      "div",
      {},
      h("h2", {}, names.join(", ") || t("recover-nameless", { id })),
      h("p", {}, text),
      day ? h("p", { class: "small muted" }, t("recover-last-used", { day })) : null,
    ),
    button({ label: t("recover-take"), kind: isLikeliest ? "primary" : "", onclick: take }),
  );
}
