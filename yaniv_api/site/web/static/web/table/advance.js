// What an event changes in the view. Applying them one by one lets each move be shown in its turn.

/** @typedef {{[Event in GameEvent as Event["type"]]: Event["data"]}} DataOf */
/** @typedef {{[Type in keyof DataOf]?: (game: Game, data: DataOf[Type]) => Partial<Game>}} Changes */

const NOBODY_ON_TURN = { turn_seat: null, legal: null, deadline: null, away_at: null };

/** @param {Game} game @param {number} seat @param {Partial<GamePlayer>} changes */
const withPlayer = ({ players }, seat, changes) => ({
  players: players.map((player) => (player.seat === seat ? { ...player, ...changes } : player)),
});

/** An event has a hand only if it is this viewer's. @param {Game} game @param {Partial<Schemas["OwnSeat"]>} data */
const withHand = ({ you }, { hand, hand_total = 0 }) =>
  you && hand ? { you: { ...you, hand, hand_total } } : {};

/** @param {string[]} known @param {GameTurn} turn */
function knownAfter(known, { discard, draw }) {
  const left = [...known];
  for (const card of discard) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return draw === "stock" ? left : [...left, draw];
}

/** @param {Game} game @param {Schemas["YanivCalledEvent"]["data"]} move */
function latenessAfter({ players }, { seat, played_by }) {
  if (played_by === "player") return { late_turns: 0, present: true };
  return { late_turns: players[seat].late_turns + Number(played_by === "timeout") };
}

/** @type {Changes} */
const CHANGES = {
  round_dealt: (game, { round_number, discard, stock_count, card_counts, hand, hand_total }) => ({
    ...{ round_number, discard, stock_count, round_turns: [], round_played_by: [] },
    ...withHand(game, { hand: hand ?? [], hand_total }),
    players: game.players.map((player) => ({
      ...player,
      card_count: card_counts[player.seat],
      known_cards: [],
    })),
  }),
  turn_started: (_, { seat, deadline, away_at = null, legal = null }) => ({
    ...{ turn_seat: seat, deadline, away_at, legal },
  }),
  turn_played: (game, turn) => ({
    ...NOBODY_ON_TURN,
    ...withHand(game, turn),
    ...withPlayer(game, turn.seat, {
      ...latenessAfter(game, turn),
      card_count: turn.card_count,
      known_cards: knownAfter(game.players[turn.seat].known_cards, turn),
    }),
    discard: turn.slapped ? [...turn.discard, turn.slapped] : turn.discard,
    stock_count: turn.stock_count,
    round_turns: [...game.round_turns, turn],
    round_played_by: [...game.round_played_by, turn.played_by],
  }),
  stock_reshuffled: (_, { stock_count }) => ({ stock_count }),
  yaniv_called: (game, call) => ({
    ...NOBODY_ON_TURN,
    ...withPlayer(game, call.seat, latenessAfter(game, call)),
  }),
  round_scored: (game, round) => ({
    last_round: { hands: [], played_by: null, ...round },
    players: game.players.map((player) => {
      const { total, out } = round.results[player.seat];
      const out_reason = player.out_reason ?? (out ? "limit" : null);
      return { ...player, total, out, out_reason, autoplay: player.autoplay && !out };
    }),
  }),
  autoplay_started: (game, { seat }) => ({
    ...withPlayer(game, seat, { autoplay: true }),
    ...(seat === game.turn_seat && { deadline: null, away_at: null }),
  }),
  autoplay_ended: (game, { seat }) => withPlayer(game, seat, { autoplay: false, late_turns: 0 }),
  member_joined: () => ({}),
  member_removed: () => ({}),
};

/**
 * @template {keyof DataOf} Type
 * @param {Game} game @param {{seq: number, type: Type, data: DataOf[Type]}} event
 * @returns {Game | null} null if it takes a fresh view
 */
export function advance(game, { seq, type, data }) {
  const change = CHANGES[type];
  if (game.status !== "playing" || !change) return null;
  return { ...game, ...change(game, data), version: seq };
}
