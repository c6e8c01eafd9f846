// A past position, dressed as a game in play so that the real table can draw it and take a move.

import { endsOf, holds } from "../table/discards.js";
import { table } from "../table/table.js";

/**
 * What the player could see before that move, and nothing of the replay's open hands.
 * @param {Replay} replay @param {number} seat @param {Decision} decision @param {Retry} retry
 */
function asGame({ id, rules, players, rounds }, seat, { round, step }, retry) {
  const { hand, hand_total, discard, stock_count, legal, totals, card_counts, known_cards } = retry;
  const { steps } = rounds[round - 1];
  const { hands } = steps[step - 1].table;
  return {
    id,
    // Whether to slap is not judged, so the table must not ask.
    rules: { ...rules, slapdown: false },
    status: "playing",
    round_number: round,
    your_seat: seat,
    turn_seat: seat,
    you: { seat, hand, hand_total },
    players: players.map((player) => ({
      ...player,
      total: totals[player.seat],
      out: !hands[player.seat],
      card_count: card_counts[player.seat],
      known_cards: known_cards[player.seat],
      autoplay: false,
      present: true,
      late_turns: 0,
    })),
    round_turns: steps
      .slice(0, step)
      .filter(({ type }) => type === "turn")
      .map(({ seat, discard, draw, slapped }) => ({ seat, discard, draw, slapped })),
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

/**
 * @param {Replay} replay @param {number} seat @param {Decision} decision @param {Retry} retry
 * @param {(move: PlainMove) => void} onMove Nothing is sent anywhere.
 */
export function practiceTable(replay, seat, decision, retry, onMove) {
  const game = /** @type {Game} */ (/** @type {unknown} */ (asGame(replay, seat, decision, retry)));
  /** @param {string} _method @param {string} route @param {Partial<PlainMove>} body */
  const write = async (_method, route, { discard = null, draw = null }) =>
    onMove({ yaniv: route === "/yaniv", discard, draw });
  const live = /** @type {import("../table/live.js").LiveGame} */ (
    /** @type {unknown} */ ({ game, timed: game, write })
  );
  return { game, ...table(live) };
}
