// Before a game with a friend: who can be reached, live and by message.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { isPhoneApp } from "../core/host.js";
import { t } from "../i18n.js";
import { choiceGroup } from "../ui/controls.js";

/** @import {Setup} from "../play/start.js" */
/** @import {ServerInfo} from "../protocol" */

/** @param {Setup} setup */
export function isByMessage({ mode, byMessage }) {
  return mode === "link" && (isPhoneApp || byMessage);
}

/**
 * @param {Setup} setup
 * @param {() => void} onchange
 */
export function reachField(setup, onchange) {
  const reach = h("p", { class: "muted small", role: "status" });
  if (isPhoneApp) {
    reach.append(t("message-reach-message"), " ", t("message-reach-phone"));
    return reach;
  }
  /** @type {Promise<ServerInfo | null>} */
  const server = api("GET", "/api/server").catch(() => null);
  const explain = async () => {
    const isHosted = (await server)?.hosted;
    const [live, byMessage] = isHosted ? ["hosted", "message"] : ["home", "message-local"];
    reach.textContent = t(`message-reach-${setup.byMessage ? byMessage : live}`);
  };
  const choice = choiceGroup({
    legend: t("message-where"),
    options: [
      { value: false, label: t("message-live") },
      { value: true, label: t("message-by-message") },
    ],
    value: setup.byMessage,
    onchange: (byMessage) => {
      setup.byMessage = byMessage;
      void explain();
      onchange();
    },
  });
  void explain();
  choice.append(reach);
  return choice;
}
