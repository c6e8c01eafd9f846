"""A chance of winning for every move that is open."""

from typing import Any, NamedTuple

from games.bots import Position
from games.engine import Move, Turn, Yaniv, card_code, card_codes
from games.review.judge.grades import grade_of

Json = dict[str, Any]

# The bot's gaps between moves are wider than they prove to be in play. Measured by `trial`.
REALISED_SHARE = 0.7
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


def price_moves(position: Position) -> list[Priced]:
    """Best first."""
    from games.bots.judgement import choice as c

    view, legal = position.view, position.legal
    house = c.house_of(view.rules, view.decks)
    wanted = c.sheds(house, list(view.known_cards[position.rivals[0]]))[1]
    discards = [c.arranged(discard, view.rules, wanted) for discard in legal.discards]
    stakes, sight = c._stakes(position), c.sight_from(house, position)
    appraisal = c.appraise(c.load(), house, stakes, sight, [list(each) for each in discards])
    worths: list[tuple[Move, float]] = [(Yaniv(), float(appraisal.call))] if legal.yaniv else []
    for discard, row in zip(discards, appraisal.turns.tolist(), strict=True):
        worths += [(Turn(discard, draw), row[place]) for place, draw in enumerate(legal.draws)]
    worths.sort(key=lambda each: -each[1])
    best = worths[0][1]
    chance = round(min(max(stakes.par + best * stakes.scale, 0), 1), DIGITS)
    priced = []
    for move, worth in worths:
        loss = min(round((best - worth) * stakes.scale * REALISED_SHARE, DIGITS), chance)
        priced.append(Priced(move, round(chance - loss, DIGITS), loss, best - worth))
    return priced


def price_of(move: Move, moves: list[Priced]) -> Priced:
    """The order of a discard, and whether to slap, are not judged."""
    return next(each for each in moves if _cards_of(each.move) == _cards_of(move))


def move_to_json(move: Move) -> Json:
    if isinstance(move, Yaniv):
        return {"yaniv": True, "discard": None, "draw": None}
    return {"yaniv": False, "discard": card_codes(move.discard), "draw": card_code(move.draw)}


def _cards_of(move: Move) -> object:
    return move if isinstance(move, Yaniv) else (sorted(move.discard), move.draw)
