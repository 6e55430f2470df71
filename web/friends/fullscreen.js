import { t } from "../i18n.js";

/**
 * The button that fills the screen, where the browser allows it.
 * @returns {import("../game/toolbar.js").Tool[]}
 */
export function fullscreenTools() {
  if (!document.fullscreenEnabled) return [];
  const onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return [{ label: t("friend-fullscreen"), icon: "expand", onclick }];
}
