// The library: what this browser has imported, and a way to import more.

import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { language, t } from "../i18n.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { createGameList } from "./game-list.js";
import { createImporter } from "./importer.js";
import { importName } from "./words.js";

/** @import {VariantView} from "../protocol" */
/** @import {ImportView} from "./protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  setTitle(t("library-title"));
  /** @type {[ImportView[], VariantView[], void]} */
  const [imports, variants] = await Promise.all([
    api("GET", "/api/library/imports", { signal }),
    api("GET", "/api/variants", { signal }),
    loadStyles(new URL("./library.css", import.meta.url)),
  ]);
  const chosen = imports.find(({ id }) => id === query.get("import"));
  if (!chosen) query.delete("import");
  const shelves =
    imports.length > 0 &&
    h(
      "div",
      { class: "shelves" },
      importList(imports, chosen),
      await createGameList(query, shelfHeading(chosen), signal),
    );
  const mine = linkButton({
    label: t("library-download-mine"),
    icon: "download",
    kind: "quiet",
    href: "/api/games.pdn",
  });
  root.append(
    h(
      "section",
      { class: ["page stack library", !shelves && "is-empty"] },
      h(
        "header",
        { class: "page-heading" },
        h("h1", {}, t("library-title")),
        h("p", {}, t("library-intro")),
      ),
      createImporter(variants, signal),
      shelves,
      h("footer", { class: "row" }, mine),
    ),
  );
  root.querySelector(".imports [aria-current]")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {ImportView[]} imports
 * @param {ImportView} [chosen]
 */
function importList(imports, chosen) {
  const day = new Intl.DateTimeFormat(language(), { dateStyle: "medium" });
  /** @type {(href: string, isCurrent: boolean, name: string, detail: string) => HTMLElement} */
  const link = (href, isCurrent, name, detail) =>
    h(
      "a",
      { href, "aria-current": isCurrent ? "true" : undefined },
      h("bdi", {}, name),
      h("span", { class: "small muted" }, detail),
    );
  const count = imports.reduce((sum, { games }) => sum + games, 0);
  return h(
    "nav",
    { class: "imports", "aria-label": t("library-files") },
    link("/library", !chosen, t("library-all"), t("library-count", { count })),
    imports.map((each) =>
      link(
        `/library?import=${each.id}`,
        each === chosen,
        importName(each),
        `${t("library-count", { count: each.games })} · ${day.format(each.created_at)}`,
      ),
    ),
  );
}

/** @param {ImportView} [imported] */
function shelfHeading(imported) {
  if (!imported) return { title: t("library-all"), faults: 0 };
  const name = importName(imported);
  const remove = async () => {
    const isConfirmed = await confirmDialog({
      title: t("library-remove-title"),
      text: t("library-remove-text", { name, count: imported.games }),
      confirm: t("library-remove"),
      danger: true,
    });
    if (!isConfirmed) return;
    await api("DELETE", `/api/library/imports/${imported.id}`);
    await navigate("/library", { replace: true });
  };
  const options = { label: t("library-remove"), kind: "quiet", iconOnly: true, onclick: remove };
  return { title: name, faults: imported.faults, tool: button({ ...options, icon: "trash" }) };
}
