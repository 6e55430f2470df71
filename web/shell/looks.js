// The dialog in which a board and its pieces are chosen.

import { createDiagram, pieceIcon } from "../board/diagram.js";
import { BOARDS, PIECE_SETS } from "../board/looks.js";
import { canVibrate } from "../board/sounds.js";
import { h, uniqueId } from "../core/dom.js";
import { preference, setPreference } from "../core/preferences.js";
import { t } from "../i18n.js";
import { checkbox } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { look, wantsVibration } from "./appearance.js";

export function openLooks() {
  const preview = corner(4, {
    a1: "white-man",
    c1: "white-king",
    b4: "black-king",
    d4: "black-man",
  });
  openDialog({
    title: t("looks-title"),
    body: [
      h("div", { class: "looks-preview" }, preview),
      swatches("boardLook", t("looks-board"), BOARDS, (name) => [
        h("div", { "data-board-look": name }, corner(2, {})),
        t("looks-board-name", { name }),
      ]),
      swatches("pieceLook", t("looks-pieces"), PIECE_SETS, (name) => [
        h("div", { "data-piece-look": name }, pieceIcon("white-king"), pieceIcon("black-man")),
        t("looks-pieces-name", { name }),
      ]),
      h("p", { class: "small muted" }, t("looks-note")),
      h(
        "div",
        {},
        checkbox(t("looks-coordinates"), look("coordinates") === "shown", (isShown) =>
          setPreference("coordinates", isShown ? "shown" : "hidden"),
        ),
        checkbox(t("app-numbers"), preference("numbers", false), (isShown) =>
          setPreference("numbers", isShown),
        ),
        canVibrate() &&
          checkbox(t("looks-vibration"), wantsVibration(), (isOn) =>
            setPreference("vibration", isOn),
          ),
      ),
    ],
    actions: [{ label: t("board-done"), kind: "primary" }],
  });
}

/**
 * @param {number} size
 * @param {import("../board/types.js").Pieces} pieces
 */
function corner(size, pieces) {
  const squares = Array.from({ length: size * size }, (_, index) => {
    const [file, rank] = [index % size, Math.floor(index / size)];
    return { name: `${"abcd"[file]}${rank + 1}`, file, rank };
  }).filter(({ file, rank }) => (file + rank) % 2 === 0);
  return createDiagram({ geometry: { size, squares, a1_dark: true }, pieces });
}

/**
 * @param {"boardLook" | "pieceLook"} key
 * @param {string} legend
 * @param {string[]} names
 * @param {(name: string) => (Node | string)[]} face
 */
function swatches(key, legend, names, face) {
  const group = uniqueId();
  const choices = names.map((name) => {
    const onchange = () => setPreference(key, name);
    const input = h("input", { type: "radio", name: group, checked: look(key) === name, onchange });
    return h("label", { class: "choice" }, input, face(name));
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, legend),
    h("div", { class: "swatches" }, choices),
  );
}
