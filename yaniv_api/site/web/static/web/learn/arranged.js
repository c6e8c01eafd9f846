// One of the lesson's deals, as the view and the events that a server would send for it.

import { t } from "../lib/i18n.js";
import { chosenName } from "../lib/session.js";
import { score } from "../model/provisional.js";
import { rankOf } from "../table/discards.js";

const [LEARNER, BOT] = [0, 1];
const STOCK_COUNT = 43;

/** @param {string} card */
export const valueOf = (card) => Math.min(rankOf(card) + 1, 10);

/** @param {string[]} hand */
const withTotal = (hand) => ({
  hand,
  hand_total: hand.reduce((sum, card) => sum + valueOf(card), 0),
});

export class ArrangedDeal {
  /** @param {LessonDeal} script @param {number} number @param {Rules} rules */
  constructor(script, number, rules) {
    this.script = script;
    this.number = number;
    this.rules = rules;
    this.hands = script.hands.map((hand) => hand.split(" "));
  }

  /** As it is dealt. */
  get game() {
    const { script, hands } = this;
    const players = [
      { name: chosenName() || t("learn.learner") },
      { name: "Weak bot", bot: "weak" },
    ].map((who, seat) => ({
      ...{ ...who, seat, total: script.totals[seat], card_count: hands[seat].length },
      ...{ known_cards: [], late_turns: 0, present: true },
    }));
    const game = {
      ...{ status: "playing", rules: this.rules, round_number: this.number, players },
      ...{ your_seat: LEARNER, you: { seat: LEARNER, ...withTotal(hands[LEARNER]) } },
      ...{ discard: [script.discard], stock_count: STOCK_COUNT, round_turns: [] },
      ...{ round_played_by: [], turn_seat: null, legal: null, bot_delay_ms: 900 },
    };
    return /** @type {Game} */ (/** @type {unknown} */ (game));
  }

  /** Only the move that is asked for is open. @param {Game} game */
  turnStarted({ round_turns: { length } }) {
    const turn = this.script.turns[length];
    const ends = (this.script.turns[length - 1] ?? this.script).discard.split(" ");
    const legal = turn
      ? { yaniv: false, discards: [turn.discard.split(" ")], draws: ["stock", ...ends] }
      : { yaniv: true, discards: [], draws: [] };
    const seat = length % 2 ? BOT : LEARNER;
    return { type: "turn_started", data: { seat, legal: seat === LEARNER ? legal : null } };
  }

  /** @param {Game} game */
  turnPlayed({ round_turns: { length }, stock_count }) {
    const { draw = "stock", drawn, ...turn } = this.script.turns[length];
    const [seat, discard] = [length % 2, turn.discard.split(" ")];
    const hand = [...this.hands[seat].filter((card) => !discard.includes(card)), drawn ?? draw];
    this.hands[seat] = hand.sort((a, b) => rankOf(a) - rankOf(b));
    const data = {
      ...{ seat, discard, draw, played_by: "player", card_count: hand.length },
      ...(seat === LEARNER && { drawn, ...withTotal(hand) }),
      stock_count: stock_count - Number(draw === "stock"),
    };
    return { type: "turn_played", data };
  }

  get called() {
    return { type: "yaniv_called", data: { seat: LEARNER, played_by: "player" } };
  }

  get scored() {
    const { rules, hands, script } = this;
    const players = script.totals.map((starting_total, seat) => ({
      ...{ id: String(seat), name: "", starting_total },
      ...{ joined_after_round: 0, left_after_round: null },
    }));
    const totals = Object.fromEntries(
      hands.map((hand, seat) => [seat, withTotal(hand).hand_total]),
    );
    const round = {
      id: "",
      caller: String(LEARNER),
      hands: totals,
      sat_out: [],
      adjustments: {},
      note: "",
    };
    const { rounds } = score({
      ...{ title: "", note: "", played_at: "", stopped: false, rules, players },
      ...{ seating: players.map(({ id }) => id), rounds: [round] },
    });
    return { type: "round_scored", data: { ...rounds[0], number: this.number, hands } };
  }
}
