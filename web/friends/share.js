// Hands a link to another device: as a QR code, or as text to copy or share.

import { api } from "../core/api.js";
import { fill, h, loadStyles, svg } from "../core/dom.js";
import { onThisScreen } from "../core/router.js";
import { t } from "../i18n.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";

/** @import {QrCode, ServerInfo} from "../protocol" */

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

export function loadShareStyles() {
  return loadStyles(new URL("./share.css", import.meta.url));
}

/**
 * Where other devices reach this server, if they can.
 * @param {ServerInfo} server
 */
export function shareOrigin(server) {
  if (server.hosted || LOOPBACK.test(location.hostname)) return server.share_url;
  return location.origin;
}

/**
 * Calls `draw` with the server's address as other devices know it. If they cannot reach it yet,
 * offers to let the home network in first.
 * @param {(origin: string, reach: string) => Promise<Node>} draw `reach` says who can use it
 * @param {string} [localPath] offered meanwhile, for another browser on this computer
 */
export async function onceReachable(draw, localPath) {
  const panel = h("div", { class: "share" });
  /** @param {ServerInfo} server */
  const show = async (server) => {
    const origin = shareOrigin(server);
    if (origin)
      return fill(panel, await draw(origin, server.hosted ? "" : t("friend-same-network")));
    const open = async () => show(await api("POST", "/api/server/lan"));
    fill(
      panel,
      h(
        "div",
        { class: "stack" },
        h("p", {}, server.can_open_lan ? t("friend-lan-closed") : t("friend-lan-by-command")),
        server.can_open_lan &&
          button({ label: t("friend-open-lan"), icon: "home", kind: "primary", onclick: open }),
        h("p", { class: "muted small" }, t("friend-elsewhere")),
        localPath &&
          h(
            "details",
            { class: "folded" },
            h("summary", {}, t("friend-local-link")),
            linkControls(location.origin + localPath),
          ),
      ),
    );
  };
  const loading = Promise.all([api("GET", "/api/server"), loadShareStyles()]);
  await onThisScreen(loading.then(([server]) => show(server)));
  return panel;
}

/**
 * @param {string} path
 * @param {string} explanation
 */
export function sharePanel(path, explanation) {
  /** @type {(origin: string, reach: string) => Promise<Node>} */
  const draw = async (origin, reach) =>
    h(
      "div",
      { class: "share-link" },
      await qrCode(origin + path),
      h(
        "div",
        { class: "stack" },
        h("p", {}, explanation),
        linkControls(origin + path),
        reach && h("p", { class: "muted small" }, reach),
      ),
    );
  return onceReachable(draw, path);
}

/** @param {string} text */
export async function qrCode(text) {
  /** @type {QrCode} */
  const { size, path } = await api("POST", "/api/qr", { body: { text } });
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": t("friend-qr") },
    svg("path", { d: path }),
  );
}

/** @param {string} url */
export function linkField(url) {
  const input = h("input", { readonly: true, value: url, "aria-label": t("friend-link") });
  input.addEventListener("focus", () => input.select());
  return input;
}

/** @param {string} url */
function linkControls(url) {
  const input = linkField(url);
  return h(
    "div",
    { class: "link-controls" },
    input,
    button({
      label: t("friend-copy"),
      icon: "copy",
      kind: "primary",
      onclick: () => copyLink(input),
    }),
    // Missing over plain HTTP, where copying does the job.
    "share" in navigator &&
      button({ label: t("friend-share"), icon: "share", onclick: () => navigator.share({ url }) }),
  );
}

/**
 * Tells the player, and the caller, whether it could.
 * @param {HTMLInputElement} input
 */
export async function copyLink(input) {
  // The older command is the one that works over plain HTTP, and only during the press itself.
  input.select();
  input.setSelectionRange(0, input.value.length);
  const isCopied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    ));
  toast(isCopied ? t("friend-copied") : t("friend-copy-yourself"));
  return isCopied;
}
