// Keeps the whole app at hand with no network, and moves to a new version only between games.

import { sleep } from "../core/time.js";
import { t } from "../i18n.js";
import { postNotice } from "../shell/notices.js";
import { toast } from "../ui/toast.js";
import { APP_FOLDER } from "./names.js";

/** An installed app may go weeks without being loaded, which is when a browser looks by itself. */
const UPDATE_CHECK_MS = 60 * 60 * 1000;
const QUIET_MS = 700;
const TAKEOVER_MS = 4000;

/** If a version was waiting and takes over in time, the page is loaded again before this settles. */
export async function takeWaitingUpdate() {
  const registration = await ownRegistration().catch(() => undefined);
  if (!registration) return;
  if (navigator.serviceWorker.controller?.scriptURL.startsWith(registration.scope)) {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (await switchTo(registration.waiting)) await sleep(TAKEOVER_MS);
  }
}

async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(APP_FOLDER);
  return registration?.scope === APP_FOLDER.href ? registration : undefined;
}

export async function keepOffline() {
  // A browser that keeps nothing has no service workers either, and the player has been told.
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const isFirstVisit = !registration.active;
  const review = () => {
    if (registration.active?.state !== "activated") return;
    if (isFirstVisit && !document.documentElement.dataset.offline) announceReady();
    document.documentElement.dataset.offline = "ready";
    if (registration.waiting) offerUpdate(registration);
  };
  const follow = () => {
    const { installing, waiting, active } = registration;
    for (const version of [installing, waiting, active]) {
      version?.addEventListener("statechange", review);
    }
    review();
  };
  registration.addEventListener("updatefound", follow);
  follow();

  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
    checkedAt = Date.now();
    registration.update().catch(() => {});
  });
}

async function register() {
  const script = new URL("service-worker.js", APP_FOLDER);
  return (
    (await ownRegistration().then((own) => own?.active && own)) ??
    navigator.serviceWorker.register(script)
  );
}

function announceReady() {
  postNotice({ id: "offline", icon: "check", priority: 2, text: () => t("phone-offline-ready") });
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  const run = async () => {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (!(await switchTo(registration.waiting))) toast(t("phone-update-close-tabs"));
  };
  postNotice({
    id: "update",
    priority: 4,
    text: () => t("phone-update"),
    action: { label: () => t("phone-update-now"), run },
  });
}

/**
 * Whether it agrees to take over, which it does only if this is the one tab.
 * @param {ServiceWorker | null} version
 * @returns {Promise<boolean>}
 */
async function switchTo(version) {
  if (!version) return false;
  // Chromium holds the change back if the old version is asked for a file just then, as it is for
  // the icons after a page loads. Reloading to force it can leave the page loading for ever.
  await sleep(QUIET_MS);
  const { port1, port2 } = new MessageChannel();
  version.postMessage("take-over", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
