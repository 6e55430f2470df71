// Keeps the page's theme and language in step with the preferences.

import { api } from "../core/api.js";
import { onPreference, preference } from "../core/preferences.js";
import { refresh } from "../core/router.js";
import { browserLanguage, useCatalogue } from "../i18n.js";
import { reportFailure } from "../ui/toast.js";

export function followTheme() {
  const apply = () => (document.documentElement.dataset.theme = preference("theme", "auto"));
  apply();
  onPreference("theme", apply);
}

/** The player's choice comes first, then the server's `--lang`, then the browser's. */
export async function loadLanguage() {
  const code =
    preference("language", "") || (await api("GET", "/api/server")).language || browserLanguage();
  useCatalogue(code, await api("GET", `/api/messages/${code}`));
}

export function followLanguage() {
  onPreference("language", () => loadLanguage().then(refresh).catch(reportFailure));
}
