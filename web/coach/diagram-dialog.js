// A position as a picture to take away.

import { h } from "../core/dom.js";
import { showPicture } from "../core/download.js";
import { t } from "../i18n.js";
import { checkbox, field, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { diagramHref } from "./links.js";

/**
 * @param {import("../play/start.js").Start} position
 * @param {import("../protocol").Side} bottom
 */
export function openDiagram(position, bottom) {
  const look = { bottom, numbers: true, print: false };
  const picture = h("img", { class: "diagram-preview", alt: t("diagram-title") });
  const download = linkButton({
    label: t("diagram-download"),
    icon: "download",
    kind: "primary",
    href: "",
    download: `${t("diagram-file")}.svg`,
  });
  /** @param {Partial<typeof look>} change */
  const draw = (change) => {
    const path = diagramHref(position, Object.assign(look, change));
    showPicture(picture, path);
    download.href = path;
  };
  draw({});
  const fen = h("input", { readonly: true, value: position.fen, onfocus: () => fen.select() });
  openDialog({
    title: t("diagram-title"),
    body: [
      picture,
      h(
        "div",
        {},
        checkbox(t("diagram-numbers"), look.numbers, (numbers) => draw({ numbers })),
        checkbox(t("diagram-print"), look.print, (print) => draw({ print })),
      ),
      download,
      field("FEN", fen),
    ],
  });
}
