// A match's record, with players and rounds named by id, and what each kind of change does to it.
// It mirrors the server, so that a phone with no connection refuses what the server would.

import { fold } from "../lib/text.js";
import { dealtIn, hasPointsFor, isLine, score } from "./provisional.js";
import { highestHand, highestReduction, highestTotal } from "./rules.js";

export const [MOST_PLAYERS, LONGEST_NAME, MOST_POINTS] = [16, 40, 100_000];
export const FROM_THE_START = { starting_total: 0, joined_after_round: 0, left_after_round: null };

/** @param {Schemas["RoundRequest"]} round @param {{id: string}[]} players @returns {Played} */
export function playedOf(
  { caller, hand_totals, sat_out = [], adjustments = [], note = "" },
  players,
) {
  const byPlayer = (/** @type {(number | null)[]} */ values) =>
    Object.fromEntries(
      values.flatMap((value, seat) => (value === null ? [] : [[players[seat].id, value]])),
    );
  return {
    caller: caller === null ? null : players[caller].id,
    hands: byPlayer(hand_totals),
    sat_out: sat_out.map((seat) => players[seat].id),
    adjustments: byPlayer(adjustments),
    note,
  };
}

/** As the API takes it. @param {Played} round @param {{id: string}[]} players */
export function bySeat({ caller, hands, sat_out, adjustments, note }, players) {
  const ids = players.map(({ id }) => id);
  const listed = (/** @type {Played["hands"]} */ values) =>
    Object.keys(values).length ? ids.map((id) => values[id] ?? null) : [];
  return {
    caller: caller === null ? null : ids.indexOf(caller),
    hand_totals: listed(hands),
    sat_out: ids.flatMap((id, seat) => (sat_out.includes(id) ? [seat] : [])),
    adjustments: listed(adjustments),
    note,
  };
}

/** @param {Card} card @returns {MatchRecord} */
export function recordOf({
  title,
  note,
  played_at,
  rules,
  stake,
  stopped,
  seating,
  players,
  rounds,
  warnings,
}) {
  // A sheet shows a missing hand as sitting out, but nobody entered it so.
  const missing = warnings.filter(({ code }) => code === "missing_hand");
  const entered = (/** @type {StoredRound} */ { number, sat_out }) =>
    sat_out.filter((seat) => !missing.some((each) => each.round === number && each.seat === seat));
  return {
    title,
    note,
    played_at,
    rules,
    ...(stake && { stake }),
    stopped,
    seating: seating.map((seat) => players[seat].id),
    players,
    rounds: rounds.map((round) => ({
      id: round.id,
      ...playedOf({ ...round, sat_out: entered(round) }, players),
    })),
  };
}

/** The view of a scorecard that no server has seen. @param {string} id @param {MatchRecord} record */
export const cardOf = (id, record) =>
  /** @type {Card} */ (
    /** @type {unknown} */ ({
      kind: "scorecard",
      your_seat: null,
      ...score(record),
      id,
      version: 0,
      rematch_id: null,
      role: "owner",
      codes: { scorer: null, viewer: "" },
      members: [],
    })
  );

/** Whether two rounds would score alike. @param {Played} a @param {Played} b */
export function sameScores(a, b) {
  const listed = (/** @type {Played} */ { caller, hands, adjustments }) =>
    JSON.stringify([caller, Object.entries(hands).sort(), Object.entries(adjustments).sort()]);
  return listed(a) === listed(b);
}

/** @param {Played} a @param {Played} b */
export const identical = (a, b) => sameScores(a, b) && a.note === b.note;

/** Whether two may be one round, entered on phones that knew of different players. @param {Played} a @param {Played} b */
export function alike(a, b) {
  if (isLine(a) || isLine(b)) return sameScores(a, b);
  const shared = Object.keys(a.hands).filter((id) => id in b.hands);
  return (
    a.caller === b.caller && shared.length > 1 && shared.every((id) => a.hands[id] === b.hands[id])
  );
}

/** @template {{id: string}} T @param {T[]} list @param {string | undefined} id */
export const find = (list, id) => list.find((each) => each.id === id);

/** Where a new round goes. If the one that it precedes is gone, its number must do. @param {MatchRecord} record @param {AddRound} add */
export function placeOf({ rounds }, { before, number }) {
  if (!before) return rounds.length;
  const index = rounds.findIndex(({ id }) => id === before);
  return index < 0 ? Math.min(number - 1, rounds.length) : index;
}

/** @param {RecordedPlayer} player @param {number} joinsFrom @param {number} leavesFrom @param {number} step */
function shifted(player, joinsFrom, leavesFrom, step) {
  const { joined_after_round: joined, left_after_round: left } = player;
  const joins = joined + (joined >= joinsFrom ? step : 0);
  const leaves = left === null ? null : Math.max(joins, left + (left >= leavesFrom ? step : 0));
  return { ...player, joined_after_round: joins, left_after_round: leaves };
}

/** For someone who came or went at the very gap, the round shows which side it is on. @param {MatchRecord} record @param {AddRound} add */
function withRound(record, add) {
  const { id, round } = add;
  const gap = placeOf(record, add);
  const allThere = isLine(round) || (gap === 0 && record.rounds.length > 0);
  const players = record.players.map((player) => {
    const tookPart = hasPointsFor(round, player.id) || round.sat_out.includes(player.id);
    return shifted(player, tookPart || allThere ? gap + 1 : gap, tookPart ? gap : gap + 1, 1);
  });
  const rounds = [...record.rounds.slice(0, gap), { ...round, id }, ...record.rounds.slice(gap)];
  return { ...record, players, rounds };
}

/** @param {RecordedPlayer} player @param {PlayerFields} fields @param {number} now */
function changedPlayer(player, { left, ...fields }, now) {
  const since = left ? (player.left_after_round ?? now) : null;
  return { ...player, ...fields, ...(left !== undefined && { left_after_round: since }) };
}

/** Anyone that a new seating does not know of sits last. @param {string[]} now @param {string[]} [wanted] */
export const reseated = (now, wanted = []) =>
  [...new Set([...wanted, ...now])].filter((id) => now.includes(id));

/** @param {MatchRecord} record @param {Change} change @returns {MatchRecord} */
export function changed(record, change) {
  const { players, rounds, seating } = record;
  const others = (/** @type {{id: string}} */ { id }) => id !== change.id;
  switch (change.type) {
    case "add":
      return withRound(record, change);
    case "correct": {
      const round = { ...change.round, id: change.id };
      return { ...record, rounds: rounds.map((each) => (others(each) ? each : round)) };
    }
    case "delete": {
      const number = rounds.findIndex(({ id }) => id === change.id) + 1;
      const moved = players.map((player) => shifted(player, number, number, -1));
      return { ...record, players: moved, rounds: rounds.filter(others) };
    }
    case "join": {
      const gaps = { joined_after_round: rounds.length, left_after_round: null };
      const player = { id: change.id, ...change.fields, ...gaps };
      return { ...record, players: [...players, player], seating: [...seating, change.id] };
    }
    case "player": {
      const edit = (/** @type {RecordedPlayer} */ each) =>
        others(each) ? each : changedPlayer(each, change.fields, rounds.length);
      return { ...record, players: players.map(edit) };
    }
    case "remove": {
      const without = (/** @type {string[]} */ ids) => ids.filter((id) => id !== change.id);
      const rest = rounds.map((round) => ({ ...round, sat_out: without(round.sat_out) }));
      return {
        ...record,
        players: players.filter(others),
        seating: without(seating),
        rounds: rest,
      };
    }
    case "card": {
      const { fields } = change;
      const rules = { ...record.rules, ...fields.rules };
      return { ...record, ...fields, rules, seating: reseated(seating, fields.seating) };
    }
  }
}

/** @param {MatchRecord} record @param {string} id A player's. */
export const isRemovable = ({ players, rounds }, id) =>
  !rounds.length || (players.at(-1)?.id === id && !rounds.some((each) => hasPointsFor(each, id)));

/** @param {MatchRecord} record @returns {Generator<Obstacle>} */
function* playerFaults({ players, rules }) {
  const most = Math.min(MOST_POINTS, highestTotal(rules));
  if (players.length > MOST_PLAYERS) yield { code: "too_many_players", most: MOST_PLAYERS };
  if (players.filter((each) => !each.joined_after_round).length < 2)
    yield { code: "too_few_players" };
  for (const [seat, { name, starting_total }] of players.entries()) {
    const namesake = players.slice(0, seat).find((other) => fold(other.name) === fold(name));
    const hasLeft = [namesake, players[seat]].some((each) => each?.left_after_round !== null);
    if (namesake && hasLeft) yield { code: "name_left", name, player: namesake.id };
    else if (namesake) yield { code: "name_taken", name, player: namesake.id };
    if (starting_total > most) yield { code: "start_too_high", name, most };
  }
}

/** @param {MatchRecord} record @param {Played} round @param {number} place @returns {Generator<Obstacle>} */
function* roundFaults({ players, rules, rounds }, { caller, hands, adjustments }, place) {
  const fault = (/** @type {Obstacle} */ facts) => ({ ...facts, number: dealtIn(rounds, place) });
  for (const id of Object.keys({ ...hands, ...adjustments })) {
    const player = find(players, id);
    if (!player) return yield { code: "player_removed" };
    const [{ name }, hand] = [player, hands[id]];
    if (player.joined_after_round >= place) yield fault({ code: "not_joined", name });
    if (hand > highestHand(rules))
      yield fault({ code: "hand_too_high", name, hand, most: highestHand(rules) });
    if (id === caller && hand > rules.yaniv_max)
      yield fault({ code: "call_too_high", name, hand, most: rules.yaniv_max });
  }
}

/** @param {MatchRecord} record @returns {Generator<Obstacle>} */
export function* recordFaults(record) {
  const most = highestReduction(record.rules);
  if (record.rules.reductions.some(({ at }) => at > most)) yield { code: "bad_reduction", most };
  yield* playerFaults(record);
  for (const [index, round] of record.rounds.entries())
    yield* roundFaults(record, round, index + 1);
}

/** @param {MatchRecord} before @param {Change} change @param {MatchRecord} after @returns {Generator<Obstacle>} */
function* faults(before, change, after) {
  const comesOrGoes = change.type === "join" || (change.type === "player" && change.fields.left);
  if (comesOrGoes && score(before).status === "finished") yield { code: "over" };
  if (change.type === "remove" && !isRemovable(before, change.id))
    yield { code: "seat_in_use", name: find(before.players, change.id)?.name ?? "" };
  yield* recordFaults(after);
  if (change.type !== "add" && change.type !== "correct") return;

  const { rounds, warnings, players } = score(after);
  const scored = find(rounds, change.id);
  const isNext = change.type === "add" && scored === rounds.at(-1);
  if (isNext && (after.stopped || !scored?.counted)) yield { code: "over" };
  for (const { code, round, seat } of warnings)
    if (code === "missing_hand" && round === scored?.number && seat !== null)
      yield { code, name: players[seat].name };
}

/** Why the server would refuse a change. @param {MatchRecord} record @param {Change} change @returns {Obstacle | undefined} */
export const faultOf = (record, change) =>
  faults(record, change, changed(record, change)).next().value;
