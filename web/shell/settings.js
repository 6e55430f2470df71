// The choices that apply to every screen.

import { preference, setPreference } from "../core/preferences.js";
import { LANGUAGE_NAMES, language, t } from "../i18n.js";
import { choiceGroup, linkButton } from "../ui/controls.js";

export function settings() {
  return [
    choiceGroup({
      legend: t("app-language"),
      options: Object.entries(LANGUAGE_NAMES).map(([value, label]) => ({ value, label })),
      value: language(),
      onchange: (code) => setPreference("language", code),
    }),
    choiceGroup({
      legend: t("app-theme"),
      options: [
        { value: "auto", label: t("app-theme-auto") },
        { value: "light", label: t("app-theme-light") },
        { value: "dark", label: t("app-theme-dark") },
      ],
      value: preference("theme", "auto"),
      onchange: (theme) => setPreference("theme", theme),
    }),
    linkButton({ label: t("keeping-title"), icon: "download", href: "/data" }),
  ];
}
