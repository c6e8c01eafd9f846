// A past position, dressed as a game in play so that the real table can draw it and take a move.

import { endsOf, holds } from "../table/discards.js";
import { table } from "../table/table.js";
import { byTime } from "./addresses.js";

/**
 * @param {Puzzle["game"]} game @param {Omit<Schemas["RoundReview"], "costliest">} round @param {Moment} at
 * @returns {Puzzle | undefined} If that move lost anything.
 */
export function puzzleIn(game, { seat, seats_in, turns, decisions }, at) {
  const decision = decisions.find((each) => !byTime(each, at));
  if (!decision?.retry) return;
  const before = turns.filter(({ step }) => step < at.step);
  return { game, seat, seats_in, turns: before, decision, retry: decision.retry };
}

/** With nothing of the replay's open hands. @param {Replay} game @param {Review} review @param {Moment} at */
export function puzzleInReplay(game, { seat, decisions }, at) {
  const steps = game.rounds[at.round - 1]?.steps ?? [];
  const hands = steps[at.step - 1]?.table.hands ?? [];
  const seats_in = [...hands.keys()].filter((each) => hands[each]);
  const turns = steps.flatMap(({ seat, discard, draw, slapped }, step) =>
    seat !== null && discard && draw ? { step, seat, discard, draw, slapped } : [],
  );
  return puzzleIn(game, { seat, seats_in, turns, decisions }, at);
}

/** @param {Puzzle} puzzle */
function asGame({ game: { id, rules, players }, seat, seats_in, turns, decision, retry }) {
  const { hand, hand_total, discard, stock_count, legal, totals, card_counts, known_cards } = retry;
  return {
    id,
    // Whether to slap is not judged, so the table must not ask.
    rules: { ...rules, slapdown: false },
    status: "playing",
    round_number: decision.round,
    your_seat: seat,
    turn_seat: seat,
    you: { seat, hand, hand_total },
    players: players.map((player) => ({
      ...player,
      total: totals[player.seat],
      out: !seats_in.includes(player.seat),
      card_count: card_counts[player.seat],
      known_cards: known_cards[player.seat],
      autoplay: false,
      present: true,
      late_turns: 0,
    })),
    round_turns: turns,
    discard,
    stock_count,
    legal,
    hints: false,
    deadline: null,
  };
}

/** The order of a discard does not matter. @param {PlainMove} a @param {PlainMove} b */
export const isSameMove = (a, b) =>
  a.yaniv === b.yaniv &&
  a.draw === b.draw &&
  holds(a.discard ?? [], b.discard ?? []) &&
  holds(b.discard ?? [], a.discard ?? []);

/** A set is listed twice if the mistake was in which cards lay at its ends. @param {PlainMove} move @param {PricedMove[]} moves */
export function priceOf(move, moves) {
  const ends = (/** @type {PlainMove} */ { discard }) => discard && endsOf(discard);
  const listed = moves.filter((each) => isSameMove(each, move));
  return listed.find((each) => ends(each) === ends(move)) ?? listed[0];
}

/** @param {Puzzle} puzzle @param {(move: PlainMove) => void} onMove Nothing is sent anywhere. */
export function pastTable(puzzle, onMove) {
  const game = /** @type {Game} */ (/** @type {unknown} */ (asGame(puzzle)));
  /** @param {string} _method @param {string} route @param {Partial<PlainMove>} body */
  const write = async (_method, route, { discard = null, draw = null }) =>
    onMove({ yaniv: route === "/yaniv", discard, draw });
  const live = /** @type {import("../table/live.js").LiveGame} */ (
    /** @type {unknown} */ ({ game, timed: game, write })
  );
  return { game, ...table(live) };
}
