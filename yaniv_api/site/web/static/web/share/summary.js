// What is worth passing on of a match or a league table. The text and the picture both say this.

import { api } from "../lib/api.js";
import { formatDate, t } from "../lib/i18n.js";
import { dealtIn } from "../model/provisional.js";
import { FIRST_RATING, verdictOf } from "../standings/words.js";
import { course, ticks } from "../widgets/chart.js";
import { limitInWords } from "../widgets/rules-picker.js";
import { atTable, nameOf, namesOf } from "../widgets/seats.js";
import { duesInWords } from "../widgets/stakes.js";
import { dotted } from "./message.js";

const MOST_ROWS = 16;
const MOST_RATING_LINES = 8;
const MOST_WINNERS_NAMED = 3;

/** @param {Pick<SharedMatch, "players" | "winners" | "status" | "rounds">} match */
export function headlineOf({ players, winners, status, rounds }) {
  const count = winners.length;
  if (count > MOST_WINNERS_NAMED) return t("share.many_win", { count });
  if (count) return t("core.wins", { count, names: namesOf(players, winners) });
  if (status === "finished") return t("share.over");
  const number = dealtIn(rounds);
  return number ? t("share.after_round", { number }) : t("share.starting");
}

/** @param {Pick<SharedMatch, "rounds" | "rules">} match */
export const factsOf = ({ rounds, rules }) => [
  t("share.round_count", { count: dealtIn(rounds.filter(({ counted }) => counted)) }),
  limitInWords(rules),
];

/** @param {Standing} standing */
const recordOf = ({ wins, matches, provisional }) =>
  dotted([t("share.won_of", { wins, count: matches }), provisional ? t("share.unranked") : ""]);

/** @param {SharedMatch} match @param {SummaryRow[]} rows @returns {SummaryChart | null} */
function totalsChart(match, rows) {
  const { players, rules } = match;
  const lines = rows.map((row) => ({
    row,
    points: course(match, players[row.seat]).map(({ round, total }) => ({ x: round, y: total })),
  }));
  const last = Math.max(...lines.flatMap(({ points }) => points.map(({ x }) => x)));
  if (!last) return null;
  const limit = rules.ending === "open" ? undefined : rules.limit;
  return {
    caption: t("share.totals"),
    lines,
    range: [0, limit ?? 10],
    limit: limit ? { y: limit, label: limitInWords(rules) } : undefined,
    labels: ticks(1, last, 12).map((x) => ({ x, label: String(x) })),
  };
}

/** Whoever lasts longer places higher, so the totals alone would look out of order. @param {SharedMatch} match @param {SheetPlayer} player */
function fateOf({ rounds }, { seat, out_reason }) {
  if (out_reason === "left") return t("core.left");
  const last = out_reason && rounds.find(({ results }) => results[seat].out);
  return last ? t("share.out_in", { number: dealtIn(rounds, last.number) }) : "";
}

/** @param {SharedMatch} match @returns {Summary} */
export function summariseMatch(match) {
  const rows = atTable(match)
    .sort((a, b) => a.place - b.place)
    .map(({ seat, place, total }) => ({
      seat,
      name: nameOf(match.players[seat]),
      place,
      figure: String(total),
      note: fateOf(match, match.players[seat]),
      won: match.winners.includes(seat),
    }));
  return {
    headline: headlineOf(match),
    title: match.title,
    date: formatDate(match.played_at),
    facts: factsOf(match),
    decided: match.winners.length > 0,
    rows,
    footnote: "",
    dues: duesInWords(match),
    chart: totalsChart(match, rows),
  };
}

/** @param {SharedTable} table @param {SummaryRow[]} rows @returns {Promise<SummaryChart | null>} */
async function ratingsChart({ ratings, standings }, rows) {
  // The table is worth sending without it.
  const { results } = await api.get(ratings).catch(() => ({ results: [] }));
  const charted = rows.slice(0, MOST_RATING_LINES).flatMap((row, index) => {
    const line = results.find(({ player_key }) => player_key === standings[index].player_key);
    return line?.points.length ? [{ row, points: line.points }] : [];
  });
  // A step for each day of play, so that a long break does not squeeze the rest.
  const days = [...new Set(charted.flatMap(({ points }) => points.map(({ date }) => date)))].sort();
  if (!days.length) return null;
  const last = days.length - 1;
  const lines = charted.map(({ row, points }) => {
    const own = points.map(({ date, rating }) => ({ x: days.indexOf(date), y: rating }));
    const [start, end] = [
      { x: own[0].x - 1, y: FIRST_RATING },
      { ...own[own.length - 1], x: last },
    ];
    return { row, points: [start, ...own, end] };
  });
  return {
    caption: t("share.ratings"),
    lines,
    range: [FIRST_RATING - 10, FIRST_RATING + 10],
    // Noon, so that the day is the same one in every time zone.
    labels: [...new Set([0, last])].map((x) => ({ x, label: formatDate(`${days[x]}T12:00`) })),
  };
}

/** @param {SharedTable} table @returns {Promise<Summary>} */
export async function summariseTable(table) {
  const { title, period, match_count, clear, standings } = table;
  const rows = standings.slice(0, MOST_ROWS).map((standing) => ({
    seat: standing.seat,
    name: nameOf(standing),
    place: standing.rank,
    figure: String(standing.rating),
    note: recordOf(standing),
    won: clear && standing.contender,
  }));
  const rest = standings.length - rows.length;
  return {
    headline: rows.length ? verdictOf(standings, clear) : t("share.no_matches"),
    title,
    date: formatDate(new Date().toISOString()),
    facts: [...(period ? [period] : []), t("share.match_count", { count: match_count })],
    decided: clear,
    rows,
    footnote: rest ? t("share.and_more", { count: rest }) : "",
    dues: [],
    chart: await ratingsChart(table, rows),
  };
}
