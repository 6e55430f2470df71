// The library: what this browser has imported, and a way to import more.

import { withQuery } from "../core/address.js";
import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { language, t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { openEncoding, openVariant } from "./corrections.js";
import { prepareExplorer } from "./explorer-filter.js";
import { createGameList } from "./game-list.js";
import { createImporter } from "./importer.js";
import { openPlayers } from "./players-dialog.js";
import { importName } from "./words.js";

/** @import {VariantView} from "../protocol" */
/** @import {ListedImport} from "./protocol" */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  setTitle(t("library-title"));
  /** @type {[ListedImport[], VariantView[], HTMLElement, void]} */
  const [imports, variants, importer] = await Promise.all([
    api("GET", "/api/library/imports", { signal }),
    api("GET", "/api/variants", { signal }),
    createImporter(signal),
    loadStyles(new URL("./library.css", import.meta.url)),
  ]);
  const chosen = imports.find(({ id }) => id === query.get("import"));
  if (!chosen) query.delete("import");
  query.delete("source");
  const shelf = shelfOf(chosen, imports, () => list?.variant());
  /** @type {Awaited<ReturnType<typeof createGameList>> | undefined} */
  const list =
    imports.length > 0 ? await createGameList(query, { ...shelf, variants }, signal) : undefined;
  const shelves = list && h("div", { class: "shelves" }, importList(imports, chosen), list.element);
  const mine = linkButton({
    label: t("library-download-mine"),
    icon: "download",
    kind: "quiet",
    href: withQuery("/api/games.pdn", { profile: profileId() }),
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
      importer,
      studyTools(chosen, () => list?.variant(), imports.length === 0),
      shelves,
      h("footer", { class: "row" }, mine),
    ),
  );
  root.querySelector(".imports [aria-current]")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {ListedImport[]} imports
 * @param {ListedImport} [chosen]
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
  const count = imports.reduce((sum, { games, duplicates }) => sum + games - duplicates, 0);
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

/**
 * The ways to ask more of the games than their names.
 * @param {ListedImport | undefined} imported
 * @param {() => string | undefined} variant that of the games on show
 * @param {boolean} isPlayed with nothing imported, they ask about the games played here
 */
function studyTools(imported, variant, isPlayed) {
  /** @type {import("./explorer-filter.js").ExplorerFilter} */
  const filter = isPlayed ? { source: "played" } : { import: imported?.id };
  const explore = () => {
    prepareExplorer(filter);
    return navigate(withQuery("/analysis", { variant: variant() }));
  };
  const search = () => navigate(withQuery("/library/search", { ...filter, variant: variant() }));
  return h(
    "div",
    { class: "study-tools" },
    button({ label: t("explorer-title"), icon: "book", onclick: explore }),
    button({ label: t("search-open"), icon: "search", onclick: search }),
    button({ label: t("player-all"), icon: "people", onclick: () => openPlayers({ filter }) }),
  );
}

/**
 * @param {ListedImport | undefined} imported
 * @param {ListedImport[]} imports
 * @param {() => string | undefined} variant
 * @returns {import("./game-list.js").Shelf}
 */
function shelfOf(imported, imports, variant) {
  const count = (imported ? [imported] : imports).reduce((sum, it) => sum + it.duplicates, 0);
  const repeats = count > 0 && h("p", { class: "small muted" }, t("library-duplicates", { count }));
  if (!imported) return { title: t("library-all"), faults: 0, notices: [repeats] };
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
  const quiet = { kind: "quiet", iconOnly: true };
  const correct = () => openVariant(imported, variant());
  const tools = [
    button({ label: t("library-change-variant"), icon: "settings", ...quiet, onclick: correct }),
    button({ label: t("library-remove"), icon: "trash", ...quiet, onclick: remove }),
  ];
  const { encoding, faults } = imported;
  const guess =
    encoding !== null &&
    h(
      "div",
      { class: "notice row" },
      t("library-encoding-guessed", { encoding }),
      button({ label: t("library-change-encoding"), onclick: () => openEncoding(imported) }),
    );
  return { title: name, faults, tools, notices: [guess, repeats] };
}
