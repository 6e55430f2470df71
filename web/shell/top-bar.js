// The bar above every screen: the name, the main places, sound, and the menu.

import { here } from "../core/address.js";
import { fill, h } from "../core/dom.js";
import { preference, setPreference } from "../core/preferences.js";
import { t } from "../i18n.js";
import { profileButton } from "../learning/switcher.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { logo } from "./logo.js";
import { furtherMenu, mainMenu } from "./routes.js";
import { settings } from "./settings.js";

/** @param {HTMLElement} bar */
export function drawTopBar(bar) {
  fill(
    bar,
    h(
      "a",
      { class: "brand", href: "/" },
      logo(),
      h("span", {}, "Damas ", h("em", {}, "Gigantes Deluxe")),
    ),
    h("nav", { class: "top-links", "aria-label": t("app-sections") }, mainMenu.map(menuLink)),
    profileButton(),
    soundButton(),
    button({
      label: t("app-menu"),
      icon: "menu",
      kind: "quiet",
      iconOnly: true,
      onclick: openMenu,
    }),
  );
}

/** @param {import("../core/router.js").MenuEntry} entry */
function menuLink({ path, label, icon: name }) {
  const current = here().pathname === path ? "page" : undefined;
  return h("a", { href: path, "aria-current": current }, icon(name), t(label));
}

function soundButton() {
  const isMuted = preference("muted", false);
  const element = button({
    label: isMuted ? t("app-unmute") : t("app-mute"),
    icon: isMuted ? "muted" : "sound",
    kind: "quiet",
    iconOnly: true,
    onclick: () => {
      setPreference("muted", !isMuted);
      const next = soundButton();
      element.replaceWith(next);
      next.focus();
    },
  });
  return element;
}

function openMenu() {
  const isRoomy = matchMedia("(width >= 56rem) and (height >= 48rem)").matches;
  const looks = button({
    label: t("looks-title"),
    icon: "grid",
    onclick: async () => {
      const { openLooks } = await import("./looks.js");
      close();
      openLooks();
    },
  });
  const { close } = openDialog({
    title: t("app-menu"),
    kind: "drawer",
    body: [
      h(
        "nav",
        { "aria-label": t("app-sections") },
        h("div", { class: "menu-tiles" }, mainMenu.map(menuLink), looks),
        h(
          "details",
          {
            class: "folded",
            open: isRoomy || furtherMenu.some(({ path }) => path === here().pathname),
          },
          h("summary", {}, t("menu-more")),
          h("div", { class: "menu-list" }, furtherMenu.map(menuLink)),
        ),
      ),
      ...settings(),
    ],
  });
}
