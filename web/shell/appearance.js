// Keeps the page's theme, boards and language in step with the preferences.

import { setSurroundings } from "../board/surroundings.js";
import { api } from "../core/api.js";
import { onPreference, preference } from "../core/preferences.js";
import { refresh } from "../core/router.js";
import { browserLanguage, t, useCatalogue } from "../i18n.js";
import { reportFailure } from "../ui/toast.js";

/** The preferences that style sheets read from the page's `data-*`, and their defaults. */
const LOOKS = { theme: "auto", boardLook: "usual", pieceLook: "usual", coordinates: "shown" };

/** @param {keyof typeof LOOKS} key */
export const look = (key) => preference(key, LOOKS[key]);
export const wantsVibration = () => preference("vibration", true);

export function followTheme() {
  for (const key of /** @type {(keyof typeof LOOKS)[]} */ (Object.keys(LOOKS))) {
    const apply = () => (document.documentElement.dataset[key] = look(key));
    apply();
    onPreference(key, apply);
  }
  setSurroundings({ wantsSound: () => !preference("muted", false), wantsVibration });
}

/** The player's choice comes first, then the server's `--lang`, then the browser's. */
export async function loadLanguage() {
  const code =
    preference("language", "") || (await api("GET", "/api/server")).language || browserLanguage();
  useCatalogue(code, await api("GET", `/api/messages/${code}`));
  setSurroundings({ words: t });
}

export function followLanguage() {
  onPreference("language", () => loadLanguage().then(refresh).catch(reportFailure));
}
