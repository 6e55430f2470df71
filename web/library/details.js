// All that an imported game's tags say, and the position on the board as a FEN.

import { h } from "../core/dom.js";
import { t } from "../i18n.js";
import { rulesLabel } from "../rules/choice.js";
import { field, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { gameTitle, resultLabel } from "./words.js";

/**
 * @param {import("./protocol").ImportedGame} game
 * @param {string} fen
 */
export function openDetails({ heading, setting, tags, steps }, fen) {
  const rules = rulesLabel({ variant: setting.rules.variant, rules: setting.rules.house_rules });
  const facts = [
    [t("library-variant"), rules],
    [t("library-result"), resultLabel(heading)],
    ...tags.map(([name, value]) => [t("library-tag", { name }), value]),
  ];
  const position = h("input", { readonly: true, value: fen, onfocus: () => position.select() });
  openDialog({
    title: gameTitle(heading),
    body: [
      h(
        "dl",
        { class: "library-tags" },
        facts
          .filter(([, value]) => value && value !== "?")
          .map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
      ),
      field(t("library-fen"), position),
      steps.length > 0 &&
        linkButton({
          label: t("library-review"),
          icon: "chart",
          href: `/review?import=${heading.id}`,
        }),
    ],
  });
}
