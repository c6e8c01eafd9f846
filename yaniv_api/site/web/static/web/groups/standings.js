// The league table.

import { ratingOf } from "../history/leaderboard.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../widgets/icons.js";
import { personTag } from "../widgets/people.js";
import { hint } from "./frame.js";
import { personAddress } from "./period.js";

/** @param {Group} group @param {RatedPlayer} player @param {number} index */
const row = (group, player, index) =>
  h(
    "tr",
    { class: player.you && "mine" },
    h(
      "th",
      { scope: "row" },
      h(
        "a",
        { href: personAddress(group, player), "data-key": player.player_key },
        h("span", { class: "standings-rank" }, index + 1),
        personTag(group, player),
        index === 0 && icon("crown"),
      ),
    ),
    h("td", null, h("b", null, ratingOf(player))),
    h("td", null, player.wins),
    h("td", null, player.matches),
  );

/** @param {Group} group @param {RatedPlayer[]} players */
export function standings(group, players) {
  const headings = ["groups.player", "history.rating", "groups.won", "groups.played"];
  return [
    h(
      "table",
      { class: "standings", "aria-label": t("groups.standings") },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((key) => h("th", { scope: "col" }, t(key))),
        ),
      ),
      h(
        "tbody",
        null,
        players.map((player, index) => row(group, player, index)),
      ),
    ),
    hint(t("groups.ranking")),
  ];
}
