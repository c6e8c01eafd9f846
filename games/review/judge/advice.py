"""Every move of a position with its price, and why the best is best."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.bots import Hint, Position, Reason, hint, why_better
from games.engine import Move
from games.moves import Json
from games.review.judge.pricing import Priced, against
from games.review.judge.sampling import think_without_turns
from scoring.rules import Message


class Advice(NamedTuple):
    move: Move
    # Best first.
    moves: list[Priced]
    assaf_chance: float | None
    # Neither translated nor holding a name, so that they can be stored.
    reasons: list[Json]


class _NameOf(str):
    """A seat's number, in the place of its name."""


def advise(position: Position) -> Advice:
    return _advice(hint(position, _names(position)))


def analyse(position: Position) -> Advice:
    """For a position that was described, and so has no turns."""
    return _advice(hint(position, _names(position), think_without_turns(position)))


def _advice(given: Hint) -> Advice:
    moves = [against(given.moves[0], each) for each in given.moves]
    return Advice(given.move, moves, given.assaf_chance, list(map(_to_json, given.reasons)))


def compare(position: Position, better: Move, worse: Move) -> list[Json]:
    return list(map(_to_json, why_better(position, better, worse, _names(position))))


def word_reasons(
    reasons: list[Json], names: Sequence[str], translate: Callable[[str], str]
) -> list[Json]:
    def text(reason: Json) -> str:
        named = {key: names[seat] for key, seat in reason["seats"].items()}
        return Message(reason["template"], **reason["values"], **named).render(translate)

    return [{"code": reason["code"], "text": text(reason)} for reason in reasons]


def _names(position: Position) -> list[str]:
    return [_NameOf(seat) for seat in range(len(position.totals))]


def _to_json(reason: Reason) -> Json:
    values = reason.message.values
    seats = {key: int(value) for key, value in values.items() if isinstance(value, _NameOf)}
    return {
        "code": reason.code,
        "template": reason.message.template,
        "values": {key: value for key, value in values.items() if key not in seats},
        "seats": seats,
    }
