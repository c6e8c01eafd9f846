// The league table: of one's own history, of a group, or behind a public link.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { playerTag } from "../widgets/seats.js";
import { FIRST_RATING, rangeInWords, verdictOf } from "./words.js";

const FORM_LENGTH = 5;
const COLUMNS = ["player", "rating", "won", "played", "form"];

/** @typedef {Standing & Seated & {you?: boolean, href?: string}} Row */

/** Latest places, the newest first. @param {{match_id?: string, place: number, player_count: number, won: boolean}[]} results */
export function recentForm(results, { linked = false } = {}) {
  const marks = results.map(({ match_id, place, player_count, won }) => {
    const label = t("standings.place_of", { place, count: player_count });
    const props = { class: ["form-mark", won && "won"], "aria-label": label, title: label };
    return linked
      ? h("a", { ...props, href: `/matches/${match_id}` }, place)
      : h("span", { ...props, role: "img" }, place);
  });
  return h("span", { class: ["form-marks", linked && "linked"] }, marks);
}

/** All are on one scale, so that the eye can see which overlap. @param {Row[]} players */
function rangeDrawer(players) {
  const low = Math.min(FIRST_RATING, ...players.map((each) => each.rating_low));
  const high = Math.max(FIRST_RATING + 1, ...players.map((each) => each.rating_high));
  const at = (/** @type {number} */ rating) => `${(100 * (rating - low)) / (high - low)}%`;
  return (/** @type {Row} */ player) => {
    const { rating, rating_low, rating_high, seat } = player;
    const style = { "--low": at(rating_low), "--high": at(rating_high), "--rating": at(rating) };
    const label = rangeInWords(player);
    const props = { role: "img", "aria-label": label, title: label, "data-seat": seat, style };
    return h("span", { class: "rating-range", ...props });
  };
}

/** @param {Row} player @param {boolean} crowned */
function who(player, crowned) {
  const { href, rank, provisional, inactive } = player;
  return h(
    href ? "a" : "span",
    { class: "standings-who", href, "data-key": href },
    h("span", { class: "standings-rank" }, crowned ? icon("crown") : !provisional && rank),
    h(
      "span",
      { class: "standings-name" },
      playerTag(player),
      inactive && [" ", h("small", { class: "muted" }, t("standings.inactive"))],
    ),
  );
}

/** @param {Row[]} players Best first. @param {boolean} clear Whether the first is clearly ahead. */
export function standingsTable(players, clear) {
  const range = rangeDrawer(players);
  /** @param {Row} player */
  const row = (player) =>
    h(
      "tr",
      { class: player.you && "mine" },
      h("th", { scope: "row" }, who(player, clear && player.contender)),
      h("td", null, h("b", null, player.rating), range(player)),
      h("td", null, player.wins),
      h("td", null, player.matches),
      h("td", null, recentForm(player.recent_form.slice(0, FORM_LENGTH))),
    );
  const [ranked, unranked] = [false, true].map((provisional) =>
    players.filter((each) => each.provisional === provisional).map(row),
  );
  const heading = { scope: "rowgroup", colspan: COLUMNS.length - 1, class: "standings-break" };
  const headings = COLUMNS.map((name) => h("th", { scope: "col" }, t(`standings.column.${name}`)));
  const table = h(
    "table",
    { "aria-label": t("standings.title") },
    h("thead", null, h("tr", null, headings)),
    ranked.length > 0 && h("tbody", null, ranked),
    unranked.length > 0 &&
      h(
        "tbody",
        null,
        h("tr", null, h("th", heading, t("standings.provisional")), h("td")),
        unranked,
      ),
  );
  return [
    h("div", { class: "standings" }, table),
    h("p", { class: "muted standings-note" }, t("standings.explained")),
  ];
}

/** @param {Row[]} players @param {boolean} clear */
export const standings = (players, clear) => [
  h("p", { class: ["felt standings-verdict", clear && "clear"] }, verdictOf(players, clear)),
  standingsTable(players, clear),
];
