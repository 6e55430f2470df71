// One player: their results with each colour, and the lines that they like.

import { withQuery } from "../core/address.js";
import { api } from "../core/api.js";
import { h, loadStyles } from "../core/dom.js";
import { SIDES } from "../game/sides.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { linkButton } from "../ui/controls.js";
import { prepareExplorer } from "./explorer-filter.js";
import { amount, loadTallyStyles, resultsBar } from "./tally.js";

/** @import {Side} from "../protocol" */
/** @import {FavouriteLine, Page, PlayerPage, SideRecord} from "./protocol" */
/** @typedef {{name?: string, player?: string, source?: "played"}} Who */

/** @param {import("../core/router.js").Screen} screen */
export async function show({ root, query, signal, setTitle }) {
  /** @type {Who} */
  const who = {
    name: query.get("name") ?? undefined,
    player: query.get("player") ?? undefined,
    source: query.get("source") === "played" ? "played" : undefined,
  };
  const filter = { ...who, profile: profileId() };
  /** @type {[PlayerPage, Page, void, void]} */
  const [{ sides, unindexed }, { games }] = await Promise.all([
    api("GET", withQuery("/api/library/player", filter), { signal }),
    api("GET", withQuery("/api/library/games", { ...filter, limit: 1 }), { signal }),
    loadStyles(new URL("./library.css", import.meta.url)),
    loadTallyStyles(),
  ]);
  const title =
    who.name ?? (who.player ? t("player-matching", { words: who.player }) : t("explorer-played"));
  const variant = games[0]?.variant ?? undefined;
  setTitle(title);
  root.append(
    h(
      "section",
      { class: "page stack" },
      h(
        "header",
        { class: "page-heading" },
        h("h1", {}, h("bdi", {}, title)),
        h("p", {}, h("a", { href: "/library" }, t("library-title"))),
      ),
      unindexed > 0 &&
        h("p", { class: "notice" }, t("library-indexing", { amount: amount(unindexed) })),
      h(
        "div",
        { class: "player-sides" },
        SIDES.map((color) => sideCard(sides[color], { ...who, color }, variant)),
      ),
    ),
  );
}

/**
 * @param {SideRecord} record
 * @param {Who & {color: Side}} filter
 * @param {string} [usual] the variant of the player's latest game
 */
function sideCard({ total, lines }, filter, usual) {
  const { games, white, draws, black } = total;
  const [won, lost] = filter.color === "white" ? [white, black] : [black, white];
  const { variant, rules } = lines[0] ?? { variant: usual };
  const href = withQuery("/analysis", { variant, ...rules });
  const explore = linkButton({ label: t("player-explore"), icon: "book", kind: "primary", href });
  const onclick = () => prepareExplorer(filter);
  explore.addEventListener("click", onclick);
  const list = filter.source
    ? withQuery("/library/search", { ...filter, variant, mode: "material" })
    : withQuery("/library", filter);

  /** @param {FavouriteLine} line */
  const item = (line) => {
    const { variant, rules, fen, actions } = line;
    const href = withQuery("/analysis", { variant, ...rules, fen, line: actions.join() });
    const moves = actions.map((move, index) =>
      index % 2 ? move : `${index / 2 + 1}.\u00a0${move}`,
    );
    return h(
      "li",
      {},
      h(
        "a",
        { href, onclick },
        moves.map((move) => [h("span", {}, move), " "]),
      ),
      h(
        "small",
        { class: "muted" },
        t("player-games", { count: line.games, amount: amount(line.games) }),
      ),
      resultsBar(line),
    );
  };
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("repertoire-as", { side: filter.color })),
    h(
      "p",
      {},
      h("strong", {}, t("player-games", { count: games, amount: amount(games) })),
      games > 0 && ` · ${t("player-score", { won, draws, lost })}`,
    ),
    games > 0 && [
      resultsBar(total),
      h(
        "div",
        { class: "row" },
        explore,
        linkButton({ label: t("player-list"), icon: "list", href: list }),
      ),
    ],
    lines.length > 0 && [
      h("h3", { class: "eyebrow" }, t("player-lines")),
      h("ol", { class: "favourite-lines" }, lines.map(item)),
    ],
  );
}
