// A match as it is in an export, to and from the view of it.

import { randomId } from "../lib/text.js";
import { bySeat, cardOf, FROM_THE_START, playedOf, recordOf } from "./record.js";

export const [FORMAT, VERSION] = ["yaniv-matches", 2];

/** @param {Card & Partial<Pick<ExportEntry, "origin_id">>} sheet @returns {ExportEntry} */
export function entryOf(sheet) {
  const { id, origin_id, kind, title, note, played_at, your_seat, rules, stopped, seating } = sheet;
  /** @type {(CardPlayer & Partial<ExportEntry["players"][number]>)[]} */
  const players = sheet.players;
  return {
    ...{ id, origin_id, kind, title, note, played_at, your_seat, rules, stopped, seating },
    ...(sheet.stake && { stake: sheet.stake }),
    players: players.map((player) => ({
      name: player.name,
      starting_total: player.starting_total,
      joined_after_round: player.joined_after_round,
      left_after_round: player.left_after_round,
      // Only in what came from a server.
      identity: player.identity,
      bot: player.bot,
      absent: player.absent,
    })),
    rounds: recordOf(sheet).rounds.map((round) => {
      const { sat_out, adjustments, note: said, ...hands } = bySeat(round, players);
      return {
        ...hands,
        ...(sat_out.length && { sat_out }),
        ...(adjustments.length && { adjustments }),
        ...(said && { note: said }),
      };
    }),
  };
}

/** @param {ExportEntry} entry @returns {MatchRecord} */
export function recordIn({ players: seats, rounds, seating, ...details }) {
  const players = seats.map((seat) => ({ ...FROM_THE_START, ...seat, id: randomId() }));
  return {
    ...{ title: "", note: "", stopped: false, ...details },
    players,
    seating: (seating ?? [...players.keys()]).map((seat) => players[seat].id),
    rounds: rounds.map((round) => ({ ...playedOf(round, players), id: randomId() })),
  };
}

/** @param {ExportEntry} entry */
export const viewOf = (entry) => cardOf(entry.id, recordIn(entry));

/** The file that any server imports. @param {Card[]} games */
export const exportOf = (games) => ({
  format: FORMAT,
  version: VERSION,
  exported_at: new Date().toISOString(),
  matches: games.map(entryOf),
});
