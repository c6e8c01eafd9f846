// Everyone side by side. The address keeps the column that they are sorted by.

import { h, redraw } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { playerTag, seatToken } from "../widgets/seats.js";
import { amendAddress, withFilters } from "./filters.js";
import { labelOf, MEASURES, recentForm, valueOf } from "./measures.js";

const FORM_LENGTH = 5;

/**
 * @typedef {object} Column
 * @property {string} key
 * @property {string} label
 * @property {(player: RankedPlayer) => Child} cell
 * @property {(player: RankedPlayer) => string | number | null} order
 * @property {boolean} [lowWins]
 */

/** @param {PlayerStats} player */
const pageOf = ({ player_key }) => withFilters("/stats", { a: player_key });

/** @param {RatedPlayer} player */
export const ratingOf = ({ rating, provisional }) =>
  h("span", { dir: "ltr" }, rating, provisional && "?");

/** The share of the others that they beat, which is fair to tables of any size. @param {PlayerStats} player */
function formScore({ recent_form }) {
  const recent = recent_form.slice(0, FORM_LENGTH);
  const shares = recent.map(
    ({ place, player_count }) => (player_count - place) / (player_count - 1),
  );
  return shares.reduce((sum, share) => sum + share, 0) / recent.length;
}

/** @returns {Column[]} */
const columns = () => [
  {
    key: "name",
    label: t("history.player"),
    cell: (player) =>
      h(
        "a",
        { href: pageOf(player) },
        h("span", { class: "leader-rank" }, player.rank),
        playerTag(player),
      ),
    order: ({ name }) => name,
    lowWins: true,
  },
  { key: "rating", label: t("history.rating"), cell: ratingOf, order: ({ rank }) => -rank },
  ...MEASURES.map((measure) => ({
    ...measure,
    label: labelOf(measure),
    cell: (/** @type {RankedPlayer} */ player) => valueOf(player, measure),
    order: (/** @type {RankedPlayer} */ player) => player[measure.key],
  })),
  {
    key: "form",
    label: t("history.form"),
    cell: (player) => recentForm(player, { count: FORM_LENGTH }),
    order: formScore,
  },
];

/** Whoever has no figure comes last either way. @param {RankedPlayer[]} players @param {Column} column @param {boolean} rising */
const sorted = (players, { order }, rising) =>
  [...players].sort((first, second) => {
    const [a, b] = [order(first), order(second)];
    if (a === null || b === null) return +(a === null) - +(b === null);
    const difference = typeof a === "string" ? a.localeCompare(String(b), language) : a - Number(b);
    return rising ? difference : -difference;
  });

/** @param {RankedPlayer[]} players */
export function leaderboard(players) {
  const element = h("div", {
    class: "leaders",
    role: "group",
    "aria-label": t("history.leaderboard"),
  });
  const all = columns();

  function draw() {
    const sort = new URLSearchParams(location.search).get("sort") ?? "-rating";
    const by = all.find(({ key }) => key === sort.replace("-", "")) ?? all[1];
    const rising = sort === by.key;
    /** @param {Column} column */
    const heading = (column) => {
      const onclick = () => {
        const rise = column === by ? !rising : column.lowWins;
        amendAddress({ sort: `${rise ? "" : "-"}${column.key}` }, { replace: true });
        draw();
      };
      const direction = rising ? "ascending" : "descending";
      return h(
        "th",
        { scope: "col", "aria-sort": column === by ? direction : null },
        h("button", { onclick, "data-key": column.key }, column.label),
      );
    };
    /** @param {RankedPlayer} player */
    const row = (player) =>
      h(
        "tr",
        { class: player.you && "mine" },
        all.map((column, index) =>
          index
            ? h("td", { class: column === by && "sorted" }, column.cell(player))
            : h("th", { scope: "row" }, column.cell(player)),
        ),
      );
    const { scrollLeft } = element;
    redraw(
      element,
      h(
        "table",
        null,
        h("thead", null, h("tr", null, all.map(heading))),
        h("tbody", null, sorted(players, by, rising).map(row)),
      ),
    );
    element.scrollLeft = scrollLeft;
  }

  draw();
  return element;
}

/** @param {RankedPlayer[]} players Best first. */
export const podium = (players) =>
  h(
    "ol",
    { class: "felt podium", "aria-label": t("history.best") },
    players
      .slice(0, 3)
      .map((player) =>
        h(
          "li",
          null,
          h(
            "a",
            { href: pageOf(player) },
            player.rank === 1 && icon("crown"),
            seatToken(player),
            h("bdi", null, player.name),
            h("b", null, ratingOf(player)),
          ),
        ),
      ),
  );
