"""Small losses add up: what each kind of mistake has cost, in one game or in many."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from games.bots.verdict import SLIGHT_LOSS
from games.moves import Json
from games.review.judge.pricing import DIGITS

MOST_EXAMPLES = 30

# By kind of mistake: its `count`, its whole `loss`, and its `costliest` moves.
Tally = dict[str, Json]
Game = TypeVar("Game")


def tally_of(decisions: Iterable[Json]) -> Tally:
    tally: Tally = {}
    for decision in _by_loss(decisions):
        if code := decision["mistake"]:
            kind = tally.setdefault(code, {"count": 0, "loss": 0, "costliest": []})
            kind["count"] += 1
            kind["loss"] += decision["loss"]
            if kind["count"] <= MOST_EXAMPLES:
                kind["costliest"].append({key: decision[key] for key in ("round", "step", "loss")})
    return tally


def ranked(tallies: Mapping[Game, Tally]) -> list[Json]:
    """The costliest kind first."""
    codes = sorted({code for tally in tallies.values() for code in tally})
    return _by_loss(_habit(code, tallies) for code in codes)


def _habit(code: str, tallies: Mapping[Game, Tally]) -> Json:
    kinds = {game: tally[code] for game, tally in tallies.items() if code in tally}
    moves = _by_loss(
        {"game": game, **move} for game, kind in kinds.items() for move in kind["costliest"]
    )
    return {
        "code": code,
        "count": sum(kind["count"] for kind in kinds.values()),
        "loss": round(sum(kind["loss"] for kind in kinds.values()), DIGITS),
        "example": moves[0],
        "practice": [move for move in moves[:MOST_EXAMPLES] if move["loss"] >= SLIGHT_LOSS],
    }


def _by_loss(items: Iterable[Json]) -> list[Json]:
    return sorted(items, key=lambda each: -each["loss"])
