"""A chance of winning for every move that is open."""

from typing import NamedTuple

from games.bots import Position, PricedMove, judge
from games.bots.verdict import loss_between
from games.engine import Move, Yaniv, card_code, card_codes
from games.moves import Json
from games.review.judge.grades import grade_of

DIGITS = 4


class Priced(NamedTuple):
    move: Move
    win_chance: float
    # Against the best move: in chance of winning, and as a share of what the round puts at stake.
    loss: float
    error: float

    @property
    def grade(self) -> str:
        return grade_of(self.loss)

    def to_json(self) -> Json:
        price = {"win_chance": self.win_chance, "loss": self.loss, "grade": self.grade}
        return move_to_json(self.move) | price


class Prices(NamedTuple):
    # Best first.
    moves: list[Priced]
    assaf_chance: float | None
    played: Priced


def price(position: Position, played: Move) -> Prices:
    verdict = judge(position, played)
    assert verdict.played
    moves = [against(verdict.moves[0], each) for each in verdict.moves]
    return Prices(moves, verdict.assaf_chance, against(verdict.moves[0], verdict.played))


def against(best: PricedMove, other: PricedMove) -> Priced:
    chance = round(best.win_chance, DIGITS)
    loss = round(loss_between(best.win_chance, other.win_chance), DIGITS)
    return Priced(other.move, round(chance - loss, DIGITS), loss, best.worth - other.worth)


def move_to_json(move: Move) -> Json:
    if isinstance(move, Yaniv):
        return {"yaniv": True, "discard": None, "draw": None}
    return {"yaniv": False, "discard": card_codes(move.discard), "draw": card_code(move.draw)}
