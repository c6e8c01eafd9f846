// The scorer, for changes that the server has yet to see. A test holds it equal to the server's.

import { highestTotal, reductionsInForce, tieIsSafe } from "./rules.js";

const LAST = [2, 0, 0];

/** Adjustments alone, with no cards dealt. @param {Played} round */
export const isLine = ({ hands, adjustments }) =>
  !Object.keys(hands).length && Object.keys(adjustments).length > 0;

/** How many deals the first `count` rounds hold. @param {(Played | ScoredRound)[]} rounds */
export const dealtIn = (rounds, count = rounds.length) =>
  rounds.slice(0, count).filter(isDealt).length;

/** What people call the round in a place on the sheet, where a penalty takes a place too. @param {{rounds: (Played | ScoredRound)[]}} sheet @param {number} [place] By default, the next. */
export const dealAt = ({ rounds }, place = rounds.length + 1) => dealtIn(rounds, place - 1) + 1;

/** @param {Played | ScoredRound} round */
export const isDealt = (round) =>
  "hands" in round ? !isLine(round) : round.hand_totals.some((hand) => hand !== null);

/** @param {Played} round @param {string} id A player's. */
export const hasPointsFor = ({ hands, adjustments }, id) => id in hands || id in adjustments;

/** Not a name that was removed, and so left without ever taking part. @param {{took_part?: boolean, out_reason: string | null}} player */
export const hasPlayed = ({ took_part, out_reason }) =>
  took_part !== false || out_reason !== "left";

/** Round the table, starting after `id`, or from the top. @param {string[]} ids @param {string | null} id */
export function following(ids, id) {
  const first = id === null ? 0 : ids.indexOf(id) + 1;
  return [...ids.slice(first), ...ids.slice(0, first)];
}

/** What a call costs each hand, by player. @param {MatchRecord} record @param {Played} round */
function call({ rules, players }, { caller, hands }) {
  const ids = players.map(({ id }) => id);
  const points = { ...hands };
  if (!caller) return { assafers: [], points };
  const low = ids.filter((id) => id !== caller && hands[id] <= hands[caller]);
  const least = Math.min(...low.map((id) => hands[id]));
  if (!low.length || (least === hands[caller] && tieIsSafe(rules))) {
    for (const id of [caller, ...(rules.tie === "shared" ? low : [])]) points[id] = 0;
    return { assafers: [], points };
  }
  const lowest = following(ids, caller).filter((id) => low.includes(id) && hands[id] === least);
  const [first_lowest, everyone] = [lowest.slice(0, 1), Object.keys(hands)];
  const spared = { nobody: [], assafers: low, lowest, first_lowest, everyone };
  for (const id of spared[rules.zero_on_assaf]) points[id] = 0;
  points[caller] = rules.assaf_penalty + (rules.assaf_adds_hand ? hands[caller] : 0);
  return { assafers: low, points };
}

/** A player, as the match is played through. */
class Chair {
  isIn = false;
  /** @type {SheetPlayer["out_reason"]} */
  outReason = null;
  /** In rounds; a departure falls halfway between two. */
  outAt = 0;
  successfulCalls = 0;

  /** @param {RecordedPlayer} player @param {number} seat */
  constructor(player, seat) {
    this.player = player;
    this.id = player.id;
    this.seat = seat;
    this.total = player.starting_total;
  }

  /** @param {"limit" | "left"} reason @param {number} when */
  goOut(reason, when) {
    [this.isIn, this.outReason, this.outAt] = [false, reason, when];
  }

  get rank() {
    if (this.isIn) return [0, 0, this.total];
    return this.outReason ? [1, -this.outAt, this.total] : LAST;
  }

  /** @returns {Result} */
  get unchanged() {
    const { seat, total, outReason } = this;
    return { seat, points: 0, reduction: null, bonus: 0, adjustment: 0, total, out: !!outReason };
  }
}

class Scorer {
  ended = false;
  roundsDealt = 0;
  /** @type {Warning[]} */
  warnings = [];

  /** @param {MatchRecord} record */
  constructor(record) {
    this.record = record;
    this.rules = record.rules;
    this.drops = reductionsInForce(record.rules);
    this.chairs = record.players.map((player, seat) => new Chair(player, seat));
  }

  get stillIn() {
    return this.chairs.filter((chair) => chair.isIn);
  }

  /** @param {string[]} ids */
  seats(ids) {
    return ids.map((id) => this.chairs.findIndex((chair) => chair.id === id));
  }

  /** @param {string} code @param {number | null} round @param {number | null} seat */
  warn(code, round, seat) {
    this.warnings.push({ code, round, seat });
  }

  /** @param {number} after A round's number. */
  comeAndGo(after) {
    for (const chair of this.chairs) {
      if (chair.player.joined_after_round === after) {
        chair.isIn = !this.ended;
        if (this.ended) this.warn("joined_after_end", null, chair.seat);
      }
      if (chair.player.left_after_round === after && chair.isIn && !this.ended)
        chair.goOut("left", after + 0.5);
    }
    this.ended ||= this.stillIn.length <= 1;
  }

  /** @param {RecordedRound} round @param {number} number @returns {StoredRound} */
  play(round, number) {
    const { id, caller, hands, adjustments, note } = round;
    const { assafers, points } = call(this.record, round);
    const counted = !this.ended;
    const missing = counted ? this.noteOddities(round, number) : [];
    const results = this.chairs.map((chair) => {
      if (!counted || !chair.isIn) return chair.unchanged;
      const succeeded = chair.id === caller && !assafers.length;
      return this.settle(chair, points[chair.id] ?? 0, succeeded, adjustments[chair.id], number);
    });
    if (!counted) this.warn("round_not_counted", number, null);
    else if (!isLine(round) && ++this.roundsDealt === this.rules.max_rounds) this.ended = true;
    this.comeAndGo(number);
    const bySeat = (/** @type {Played["hands"]} */ values) =>
      this.chairs.map((chair) => values[chair.id] ?? null);
    return {
      id,
      number,
      caller: caller ? this.seats([caller])[0] : null,
      hand_totals: bySeat(hands),
      sat_out: this.seats([...round.sat_out, ...missing])
        .filter((seat) => seat >= 0) // A round that is put back may name someone since removed.
        .sort((a, b) => a - b),
      adjustments: Object.keys(adjustments).length ? bySeat(adjustments) : [],
      note,
      assaf: assafers.length > 0,
      assafers: this.seats(assafers),
      counted,
      results,
    };
  }

  /** Warn of what a correction left over or left missing. @param {Played} round @param {number} number */
  noteOddities(round, number) {
    const missing = [];
    for (const { id, seat, isIn } of this.chairs) {
      if (!isIn && id in round.hands) this.warn("hand_after_out", number, seat);
      if (!isIn && round.adjustments[id]) this.warn("adjustment_after_out", number, seat);
      if (!isIn || isLine(round) || id in round.hands || round.sat_out.includes(id)) continue;
      this.warn("missing_hand", number, seat);
      missing.push(id);
    }
    return missing;
  }

  /**
   * @param {Chair} chair @param {number} points @param {boolean} succeeded In calling.
   * @param {number | undefined} given @param {number} number @returns {Result}
   */
  settle(chair, points, succeeded, given, number) {
    const { rules } = this;
    const reduction = (points && this.drops.find(({ at }) => at === chair.total + points)) || null;
    const bonus = succeeded && ++chair.successfulCalls % 3 === 0 ? rules.third_yaniv_bonus : 0;
    const adjustment = given ?? 0;
    chair.total = (reduction?.to ?? chair.total + points) - bonus + adjustment;
    if (chair.total > highestTotal(rules)) {
      chair.goOut("limit", number);
      this.ended = rules.ending === "first_out" || this.stillIn.length <= 1;
    }
    return { ...chair.unchanged, points, reduction, bonus, adjustment };
  }

  standings() {
    const { rounds } = this.record;
    const tookPart = this.chairs.map(
      ({ id, player }) => !!player.starting_total || rounds.some((each) => hasPointsFor(each, id)),
    );
    const ranks = this.chairs.map(({ seat, rank }) =>
      tookPart[seat] || !rounds.length ? rank : LAST,
    );
    const isAhead = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
      (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;
    return this.chairs.map(({ player, seat, total, outReason }) => ({
      ...player,
      seat,
      total,
      out: outReason !== null,
      out_reason: outReason,
      place: ranks.filter((other) => isAhead(other, ranks[seat])).length + 1,
      took_part: tookPart[seat],
    }));
  }

  starter() {
    const last = this.record.rounds.findLast((round) => !isLine(round));
    if (!last) return null;
    const hand = (/** @type {string} */ id) => last.hands[id] ?? Infinity;
    const lowest = following(this.record.seating, last.caller)
      .filter((id) => this.stillIn.some((chair) => chair.id === id))
      .reduce((best, id) => (hand(id) < hand(best) ? id : best));
    return this.seats([lowest])[0];
  }
}

/** All that follows from a record, as the server would give it. @param {MatchRecord} record */
export function score(record) {
  const scorer = new Scorer(record);
  scorer.comeAndGo(0);
  const rounds = record.rounds.map((round, index) => scorer.play(round, index + 1));
  const [players, finished] = [scorer.standings(), scorer.ended || record.stopped];
  return {
    ...record,
    reductions_in_force: scorer.drops,
    status: /** @type {Scorecard["status"]} */ (finished ? "finished" : "playing"),
    seating: scorer.seats(record.seating),
    players,
    rounds,
    next_starter: finished ? null : scorer.starter(),
    winners: players
      .filter(({ place, out_reason }) => finished && place === 1 && out_reason !== "left")
      .map(({ seat }) => seat),
    warnings: scorer.warnings,
  };
}
