// Hands a game's link to whatever will carry it.

import { absoluteUrl } from "../core/address.js";
import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { copyLink, linkField, loadShareStyles, shareOrigin } from "../friends/share.js";
import { t } from "../i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** @import {ServerInfo} from "../protocol" */
/** @typedef {"invitation" | "move" | "answer" | "ending"} News */

/**
 * @param {string} code
 * @param {News} what
 * @param {() => void} onSent called once the link may have left
 */
export async function openSendDialog(code, what, onSent) {
  /** @type {[ServerInfo, unknown]} */
  const [server] = await Promise.all([api("GET", "/api/server"), loadShareStyles()]);
  const origin = !isPhoneApp && shareOrigin(server);
  const url = `${origin ? `${origin}/m` : absoluteUrl("/m")}#${code}`;
  const text = t("message-text", { what });
  const leave = () => {
    onSent();
    dialog.close();
  };

  const input = linkField(url);
  input.addEventListener("copy", onSent);
  const canShare = "share" in navigator;
  const share = () => navigator.share({ text, url }).then(leave);
  const whatsApp = linkButton({
    label: t("message-whatsapp"),
    icon: "speech",
    kind: canShare ? undefined : "primary",
    href: `https://wa.me/?text=${encodeURIComponent(`${text} ${url}`)}`,
  });
  Object.assign(whatsApp, { target: "_blank", rel: "noreferrer", onclick: leave });
  const copy = async () => (await copyLink(input)) && onSent();
  const dialog = openDialog({
    title: t("message-send", { what }),
    body: [
      h("p", {}, t("message-link-text")),
      h(
        "div",
        { class: "link-controls" },
        input,
        canShare &&
          button({ label: t("friend-share"), icon: "share", kind: "primary", onclick: share }),
        whatsApp,
        button({ label: t("friend-copy"), icon: "copy", onclick: copy }),
      ),
      !isPhoneApp && !server.hosted && h("p", { class: "muted small" }, t("message-link-local")),
    ],
  });
}
