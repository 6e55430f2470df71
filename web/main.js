// Starts the client: preferences, language, then the screen that the address names.

import { here } from "./core/address.js";
import { ApiError } from "./core/api.js";
import { isPhoneApp } from "./core/host.js";
import { resumeDeliveries } from "./core/outbox.js";
import { loadPreferences } from "./core/preferences.js";
import { startRouter } from "./core/router.js";
import { remindToSave } from "./keeping/reminder.js";
import { followLanguage, followTheme, loadLanguage } from "./shell/appearance.js";
import { showFailure } from "./shell/failure.js";
import { routes } from "./shell/routes.js";
import { drawTopBar } from "./shell/top-bar.js";

const RETRY_MS = 2000;

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {Promise<void>} */
async function start() {
  try {
    // First and alone, because it is the call that gives a new browser its cookie.
    await loadPreferences();
    followTheme();
    await loadLanguage();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    part("offline").hidden = false;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return start();
  }
  part("offline").hidden = true;
  followLanguage();
  resumeDeliveries();
  const onChange = () => {
    drawTopBar(part("top-bar"));
    // If it cannot be told now, the next visit to the first screen asks again.
    if (isPhoneApp && here().pathname === "/") remindToSave().catch(() => {});
  };
  await startRouter({ routes, outlet: part("screen"), showFailure, onChange });
}

/** Settles when the first screen is shown. */
export const started = document.documentElement.dataset.tooOld ? undefined : start();
