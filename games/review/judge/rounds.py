"""Judge every move of one round of a replay."""

from collections.abc import Iterator
from typing import NamedTuple

from games.bots import Position
from games.engine import (
    Card,
    Cards,
    Move,
    RoundState,
    Turn,
    Yaniv,
    card_codes,
    deal,
    decks_for,
    parse_card,
    parse_draw,
    play,
    resign,
    view_of,
)
from games.moves import Json, present_legal
from games.review.judge.advice import compare
from games.review.judge.mistakes import kind_of_mistake
from games.review.judge.pricing import Prices, move_to_json, price
from scoring.rules import Rules, Sheet

# Not a timer, nor a bot standing in.
OWN_MOVES = ("player", "bot")


class Verdict(NamedTuple):
    seat: int
    # Its `round` and `step`, and the `win_chance` with the best move.
    chance: Json
    # Both None for a move that does not count.
    decision: Json | None
    error: float | None


def calls_before(sheet: Sheet, number: int) -> tuple[int, ...]:
    """By seat: the successful calls before a round."""
    callers = [each.caller for each in sheet.rounds[: number - 1] if not each.assaf]
    return tuple(callers.count(standing.seat) for standing in sheet.standings)


def judge_round(
    rules: Rules, played: Json, successful_calls: tuple[int, ...], only_seat: int | None = None
) -> list[Verdict]:
    """Only a seat's own view reaches the judge, so no hidden card can sway it."""
    verdicts = []
    for step, state, move in _moves(rules, played):
        seat, played_by = (played["steps"][step][key] for key in ("seat", "played_by"))
        if only_seat not in (None, seat):
            continue
        totals, rounds_played = tuple(played["totals"]), played["number"] - 1
        position = Position(view_of(state, seat), totals, successful_calls, rounds_played)
        decision, error = judge_move(position, move)
        counts = played_by in OWN_MOVES and bool(position.legal.discards)
        chance = {"round": played["number"], "step": step, "win_chance": decision["win_chance"]}
        judged = (chance | decision, error) if counts else (None, None)
        verdicts.append(Verdict(seat, chance, *judged))
    return verdicts


def judge_move(position: Position, move: Move) -> tuple[Json, float]:
    """The decision, and its error."""
    prices = price(position, move)
    best, played = prices.moves[0], prices.played
    is_best = not played.loss
    reasons = [] if is_best else compare(position, best.move, move)
    decision = {
        "played": move_to_json(move),
        "best": move_to_json(move if is_best else best.move),
        "win_chance": best.win_chance,
        "loss": played.loss,
        "grade": played.grade,
        "reasons": reasons,
        "mistake": None,
        "retry": None,
    }
    if not is_best:
        codes = [reason["code"] for reason in reasons]
        decision["mistake"] = kind_of_mistake(position, prices, codes)
        decision["retry"] = _as_seen(position) | {"moves": _every_move(prices)}
    return decision, played.error


def _every_move(prices: Prices) -> list[Json]:
    """With the move played, if the way it was laid gave it a price of its own."""
    moves, played = prices.moves, prices.played
    if all(each.error != played.error for each in moves):
        moves = sorted([*moves, played], key=lambda each: each.error)
    return [each.to_json() for each in moves]


def _as_seen(position: Position) -> Json:
    view = position.view
    return {
        "hand": card_codes(view.hand),
        "hand_total": view.hand_total,
        "discard": card_codes(view.discard),
        "stock_count": view.stock_count,
        "totals": position.totals,
        "card_counts": view.card_counts,
        "known_cards": [card_codes(cards) for cards in view.known_cards],
        "legal": present_legal(position.legal),
    }


def _moves(rules: Rules, played: Json) -> Iterator[tuple[int, RoundState, Move]]:
    """Each move's place among the steps, and the round as it stood before it."""
    state = _dealt(rules, played)
    for place, step in enumerate(played["steps"]):
        if step["type"] == "resign":
            state = resign(state, step["seat"])[0]
        elif step["type"] == "yaniv":
            yield place, state, Yaniv()
        elif step["type"] == "turn":
            # Only the card drawn shows whether its player would slap, so that is not judged.
            turn = Turn(_cards(step["discard"]), parse_draw(step["draw"]))
            yield place, state, turn
            turn = turn._replace(slapdown=bool(step["slapped"]))
            state = play(state, step["seat"], turn, _Stacked(step["new_stock"] or []))[0]


def _dealt(rules: Rules, played: Json) -> RoundState:
    step = played["steps"][0]
    hands = step["table"]["hands"]
    seats_in = [seat for seat, hand in enumerate(hands) if hand]
    # The engine deals from the end of the deck.
    deck = step["new_stock"] + step["table"]["discard"]
    deck += [card for seat in reversed(seats_in) for card in hands[seat]]
    decks = decks_for(rules, len(hands))
    return deal(rules, decks, len(hands), seats_in, played["starter"], _Stacked(deck))


class _Stacked(NamedTuple):
    """A shuffle that comes out as it did in the game."""

    codes: list[str]

    def shuffle(self, cards: list[Card], /) -> None:
        cards[:] = _cards(self.codes)


def _cards(codes: list[str]) -> Cards:
    return tuple(map(parse_card, codes))
