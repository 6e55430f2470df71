// Choosing a player: to open their page, or to explore their games with one colour.

import { latestOnly } from "../coach/latest.js";
import { withQuery } from "../core/address.js";
import { api } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { onThisScreen, screenSignal } from "../core/router.js";
import { SIDES } from "../game/sides.js";
import { sideName } from "../game/words.js";
import { t } from "../i18n.js";
import { profileId } from "../learning/profile.js";
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { reportFailure } from "../ui/toast.js";
import { yearIn, yearInput } from "./filters.js";
import { amount, loadTallyStyles } from "./tally.js";

/** @import {ExplorerFilter} from "./explorer-filter.js" */
/** @import {NamedPlayer} from "./protocol" */

/**
 * @param {object} options
 * @param {ExplorerFilter} options.filter
 * @param {(filter: ExplorerFilter) => unknown} [options.onChoose] with none, names only lead to pages
 */
export async function openPlayers({ filter, onChoose }) {
  const { source, import: id } = filter;
  const begin = latestOnly(screenSignal());
  const words = h("input", { type: "search", maxlength: 120, autocomplete: "off" });
  const list = h("ul", { class: "player-names" });
  const [from, to] = [yearInput(filter.from), yearInput(filter.to)];

  /** @param {Pick<ExplorerFilter, "name" | "player" | "color">} who */
  function choose(who) {
    dialog.close();
    onChoose?.({ source, import: id, ...who, from: yearIn(from), to: yearIn(to) });
  }

  /** @param {Partial<NamedPlayer> & {player?: string}} who with no name, this device's player */
  function row({ name, player, games }) {
    const href = withQuery("/library/player", { name, player, source });
    const label = name ?? (player ? t("player-matching", { words: player }) : t("player-me"));
    return h(
      "li",
      {},
      h(
        "span",
        {},
        h("a", { href }, h("bdi", {}, label)),
        games &&
          h(
            "small",
            { class: "muted" },
            t("player-games", { count: games, amount: amount(games) }),
          ),
      ),
      onChoose &&
        SIDES.map((color) =>
          button({ label: sideName(color), onclick: () => choose({ name, player, color }) }),
        ),
    );
  }

  async function search() {
    const query = {
      source,
      import: id,
      profile: profileId(),
      player: words.value.replace(/^[^\p{L}\p{N}]+$/u, "").trim(),
    };
    /** @type {NamedPlayer[]} */
    const players = await api("GET", withQuery("/api/library/players", query), { signal: begin() });
    // Files spell one person in several ways.
    const together = query.player && players.length > 1 ? [{ player: query.player }] : [];
    const rows = [...(source ? [{}] : []), ...together, ...players].map(row);
    fill(list, rows.length > 0 ? rows : h("li", { class: "muted" }, t("player-none")));
  }

  words.addEventListener("input", () => search().catch(reportFailure));
  await onThisScreen(Promise.all([search(), loadTallyStyles()]));
  const years = [field(t("search-from"), from), field(t("search-to"), to)];
  const keep = () => choose({ name: filter.name, player: filter.player, color: filter.color });
  const dialog = openDialog({
    title: t("player-all"),
    body: [
      onChoose && h("div", { class: "year-range" }, years),
      field(t("player-find"), words),
      list,
    ],
    actions: onChoose && [{ label: t("app-done"), kind: "primary", onclick: keep }],
  });
}
