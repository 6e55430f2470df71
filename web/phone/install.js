// Offers a place on the home screen, until the offer is turned down.

import { h } from "../core/dom.js";
import { preference, setPreference } from "../core/preferences.js";
import { t } from "../i18n.js";
import { postNotice, withdrawNotice } from "../shell/notices.js";
import { openDialog } from "../ui/dialog.js";

const DECLINED = "installDeclined";

/** @param {Promise<unknown>} started settles once the preferences are known */
export function offerInstallation(started) {
  /** @param {() => unknown} run */
  const offer = (run) => started.then(() => preference(DECLINED, false) || post(run), Boolean);
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    void offer(() => /** @type {Event & {prompt: () => unknown}} */ (event).prompt());
  });
  addEventListener("appinstalled", () => withdrawNotice("install"));
  // Only an iPhone's or an iPad's browser says this, and it has no prompt that a page can open.
  const isAppleTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints;
  if (isAppleTab) void offer(showSafariSteps);
}

/** @param {() => unknown} run */
function post(run) {
  postNotice({
    id: "install",
    priority: 1,
    text: () => t("phone-install-offer"),
    action: { label: () => t("phone-install"), run: () => void run() },
    onDismiss: () => setPreference(DECLINED, true),
  });
}

function showSafariSteps() {
  const steps = [t("phone-safari-share"), t("phone-safari-add"), t("phone-safari-open")];
  openDialog({
    title: t("phone-install"),
    body: [
      h(
        "ol",
        { class: "install-steps" },
        steps.map((step) => h("li", {}, step)),
      ),
      h("p", { class: "muted" }, t("phone-safari-apart")),
    ],
  });
}
