// Who has won the most, by name.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fold } from "../lib/text.js";

/** The most wins first, and then the fewest games. A name is as it was last spelled. @param {Card[]} games The latest first. */
export function tally(games) {
  /** @type {Map<string, {name: string, wins: number, played: number}>} */
  const rows = new Map();
  for (const { status, players, winners } of games)
    for (const { name, seat, took_part } of status === "finished" ? players : []) {
      if (!took_part) continue;
      const row = rows.get(fold(name)) ?? { name, wins: 0, played: 0 };
      row.wins += Number(winners.includes(seat));
      row.played++;
      rows.set(fold(name), row);
    }
  return [...rows.values()].sort((a, b) => b.wins - a.wins || a.played - b.played);
}

/** @param {ReturnType<typeof tally>} rows */
export function winsTable(rows) {
  const headings = [t("core.name"), t("local.wins"), t("local.played")];
  /** @param {(typeof rows)[number]} row */
  const line = ({ name, wins, played }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, name)),
      h("td", null, h("b", null, wins)),
      h("td", null, played),
    );
  return h(
    "table",
    { class: "wins" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", null, rows.map(line)),
  );
}
