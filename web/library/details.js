// All that an imported game's tags say, and the position on the board as a FEN.

import { withQuery } from "../core/address.js";
import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { rulesLabel } from "../rules/choice.js";
import { button, field, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { openMending, openVariant } from "./corrections.js";
import { gameTitle, resultLabel } from "./words.js";

/**
 * @param {import("./protocol").ImportedGame} game
 * @param {string} fen
 */
export function openDetails({ heading, import: file, setting, tags, steps }, fen) {
  const rules = rulesLabel({ variant: setting.rules.variant, rules: setting.rules.house_rules });
  const facts = [
    [t("library-variant"), rules],
    [t("library-result"), resultLabel(heading)],
    ...tags.map(([name, value]) => [t("library-tag", { name }), value]),
  ];
  const position = h("input", { readonly: true, value: fen, onfocus: () => position.select() });
  /** @param {string} name */
  const linked = (name) =>
    name === heading.white || name === heading.black
      ? h("a", { href: withQuery("/library/player", { name }) }, name)
      : name;
  const correct = () => openVariant(file, heading.variant);
  openDialog({
    title: gameTitle(heading),
    body: [
      h(
        "dl",
        { class: "library-tags" },
        facts
          .filter(([, value]) => value && value !== "?")
          .map(([name, value]) => [h("dt", {}, name), h("dd", {}, linked(value))]),
      ),
      field(t("library-fen"), position),
      steps.length > 0 &&
        linkButton({
          label: t("library-review"),
          icon: "chart",
          href: `/review?import=${heading.id}`,
        }),
      button({ label: t("library-mend"), icon: "edit", onclick: () => openMending(heading) }),
      button({ label: t("library-change-variant"), icon: "settings", onclick: correct }),
    ],
  });
}
