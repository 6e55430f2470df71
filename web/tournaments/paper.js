// Sheets to print: shown first in a dialog, and then printed without the rest of the page.

import { fill, h } from "../core/dom.js";
import { t } from "../i18n.js";
import { openDialog } from "../ui/dialog.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @param {...Child} content */
export function paper(...content) {
  return h("div", { class: "paper" }, ...content);
}

/**
 * @param {string} title
 * @param {Child} body in which a {@link paper} is what gets printed
 */
export function openPrintDialog(title, body) {
  const printSheet = () => {
    copy();
    print();
    return false;
  };
  const { element, closed } = openDialog({
    title,
    kind: "wide",
    body,
    actions: [{ label: t("organiser-print"), icon: "print", kind: "primary", onclick: printSheet }],
  });
  // Browsers cut a dialog off at the first page, so a copy outside it is printed.
  const printout = h("div", { class: "printout" });
  const copy = () => fill(printout, element.querySelector(".paper")?.cloneNode(true));
  document.body.append(printout);
  addEventListener("beforeprint", copy);
  void closed.then(() => {
    removeEventListener("beforeprint", copy);
    printout.remove();
  });
}
