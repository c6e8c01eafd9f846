// Totals for rounds that the server has yet to see. A test holds them equal to the server's.

/** The sheet before the first round. @param {Rules} rules @param {string[]} names @returns {Sheet} */
export function blankSheet(rules, names) {
  const halves = rules.halving ? [rules.limit / 2, rules.limit].filter(Number.isInteger) : [];
  const drops = [...halves.map((at) => ({ at, to: Math.floor(at / 2) })), ...rules.reductions];
  const start = { starting_total: 0, joined_after_round: 0, left_after_round: null, total: 0 };
  return {
    rules,
    reductions_in_force: [...new Map(drops.map((each) => [each.at, each])).values()].sort(
      (a, b) => a.at - b.at,
    ),
    status: "playing",
    stopped: false,
    players: names.map((name, seat) => ({
      seat,
      name,
      ...start,
      out: false,
      out_reason: null,
      place: 1,
    })),
    rounds: [],
    next_starter: null,
    winners: [],
    warnings: [],
  };
}

/** @param {Rules} rules */
export const highestHand = (rules) => rules.hand_size * (rules.face_cards === "ranked" ? 13 : 10);

/** @param {Rules} rules @param {ScoredRound} round @param {number} seat */
function pointsFor(rules, { caller, hand_totals, assafers }, seat) {
  const hand = hand_totals[seat] ?? 0;
  if (seat === caller) return assafers.length ? hand + rules.assaf_penalty : 0;
  if (!assafers.includes(seat) || rules.zero_on_assaf === "nobody") return hand;
  const lowest = assafers.every((other) => hand <= (hand_totals[other] ?? 0));
  return lowest || rules.zero_on_assaf === "assafers" ? 0 : hand;
}

/** @param {Sheet} sheet @param {ScoredRound} round @param {SheetPlayer} player @returns {Result} */
function resultFor({ rules, rounds, reductions_in_force }, round, { seat, total, out }) {
  if (out || round.hand_totals[seat] === null)
    return { seat, points: 0, reduction: null, bonus: 0, total, out };
  const points = pointsFor(rules, round, seat);
  const reduction = (points && reductions_in_force.find(({ at }) => at === total + points)) || null;
  const succeeded = (/** @type {ScoredRound} */ each) => each.caller === seat && !each.assaf;
  const third = succeeded(round) && rounds.filter(succeeded).length % 3 === 2;
  const bonus = third ? rules.third_yaniv_bonus : 0;
  const after = (reduction?.to ?? total + points) - bonus;
  return { seat, points, reduction, bonus, total: after, out: after > rules.limit };
}

/** Those who were out before keep their places, behind everyone else. @param {SheetPlayer[]} before @param {Result[]} results */
function standings(before, results) {
  const rivals = results.filter(({ seat }) => !before[seat].out);
  return before.map((player) => {
    if (player.out) return player;
    const { total, out } = results[player.seat];
    const ahead = rivals.filter((other) => (other.out === out ? other.total < total : out));
    return {
      ...player,
      total,
      out,
      out_reason: out ? /** @type {const} */ ("limit") : null,
      place: ahead.length + 1,
    };
  });
}

/** @param {Round} round @param {number[]} seats */
function starter({ caller, hand_totals }, seats) {
  const first = caller === null ? 0 : caller + 1;
  const inTurn = [
    ...seats.filter((seat) => seat >= first),
    ...seats.filter((seat) => seat < first),
  ];
  const hand = (/** @type {number} */ seat) => hand_totals[seat] ?? Infinity;
  return inTurn.reduce((best, seat) => (hand(seat) < hand(best) ? seat : best));
}

/** One more round of an unfinished match. @template {Sheet} S @param {S} sheet @param {Round} played @returns {S} */
export function withRound(sheet, { caller, hand_totals: given, sat_out }) {
  const hand_totals = sheet.players.map(({ seat }) => given[seat] ?? null);
  const called = caller === null ? -1 : (hand_totals[caller] ?? -1);
  const assafers = hand_totals.flatMap((hand, seat) =>
    seat !== caller && hand !== null && hand <= called ? [seat] : [],
  );
  const [number, assaf] = [sheet.rounds.length + 1, assafers.length > 0];
  /** @type {ScoredRound} */
  const round = {
    number,
    caller,
    hand_totals,
    sat_out,
    assaf,
    assafers,
    counted: true,
    results: [],
    provisional: true,
  };
  round.results = sheet.players.map((player) => resultFor(sheet, round, player));

  const players = standings(sheet.players, round.results);
  const stillIn = players.filter(({ out }) => !out).map(({ seat }) => seat);
  const firstOut =
    sheet.rules.ending === "first_out" && players.some((each) => each.out_reason === "limit");
  const finished = firstOut || stillIn.length <= 1;
  return {
    ...sheet,
    players,
    rounds: [...sheet.rounds, round],
    status: finished ? "finished" : "playing",
    next_starter: finished ? null : starter(round, stillIn),
    winners: players.filter(({ place }) => finished && place === 1).map(({ seat }) => seat),
  };
}
