// Tonight's games, or the last night's.

import { matchRow } from "../history/rows.js";
import { h } from "../lib/dom.js";
import { listOf, t } from "../lib/i18n.js";
import { addressOf } from "../model/groups.js";
import { icon } from "../widgets/icons.js";
import { nameOf } from "../widgets/seats.js";
import { section } from "./frame.js";
import { nightOf } from "./period.js";

/** @param {Group} group @param {MatchRow} match */
const isTonight = (group, { played_at }) =>
  nightOf(group, Date.parse(played_at)) === nightOf(group, Date.now());

/** @param {MatchRow} match */
const liveAddress = ({ id, kind }) => `/${kind}s/${id}`;

/** @param {MatchRow} match @param {RulesReference} reference */
export function groupMatchRow(match, reference) {
  const row = matchRow(match, reference);
  if (match.status !== "finished" && !match.imported)
    row.querySelector("a")?.setAttribute("href", liveAddress(match));
  return row;
}

/** Tonight's games that can be followed or joined. @param {Group} group @param {MatchRow[]} matches */
export const liveLinks = (group, matches) =>
  matches
    .filter((match) => match.status !== "finished" && !match.imported && isTonight(group, match))
    .map((match) =>
      h(
        "a",
        { class: "row group-live", href: liveAddress(match), "data-key": match.id },
        h(
          "span",
          { class: "grow" },
          h(
            "b",
            null,
            match.status === "waiting"
              ? t("groups.table_open")
              : t("groups.live", { number: match.rounds_dealt + 1 }),
          ),
          " ",
          h("small", null, listOf(match.players.map(nameOf))),
        ),
        icon("forward"),
      ),
    );

/** @param {Group} group @param {MatchRow[]} matches The latest, newest first. @param {RulesReference} reference */
export function lastNight(group, matches, reference) {
  const nights = matches.map(({ played_at }) => nightOf(group, Date.parse(played_at)));
  const rows = matches
    .filter((_, index) => nights[index] === nights[0])
    .map((match) => groupMatchRow(match, reference));
  return section(
    isTonight(group, matches[0]) ? t("groups.tonight") : t("groups.last_night"),
    h("ul", { class: "match-rows" }, rows),
    h(
      "a",
      { class: "button", href: addressOf(group, "matches") },
      t("groups.all_matches"),
      icon("forward"),
    ),
  );
}
