"""Every move of a position with its price, and why the best is best."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.bots import Position, Reason, hint
from games.review.judge.pricing import Json, Priced, price_moves
from scoring.rules import Message


class Advice(NamedTuple):
    # Best first.
    moves: list[Priced]
    assaf_chance: float | None
    # Neither translated nor holding a name, so that they can be stored.
    reasons: list[Json]


class _NameOf(str):
    """A seat's number, in the place of its name."""


def advise(position: Position) -> Advice:
    given = hint(position, [_NameOf(seat) for seat in range(len(position.totals))])
    return Advice(price_moves(position), given.assaf_chance, list(map(_to_json, given.reasons)))


def word_reasons(
    reasons: list[Json], names: Sequence[str], translate: Callable[[str], str]
) -> list[Json]:
    def text(reason: Json) -> str:
        named = {key: names[seat] for key, seat in reason["seats"].items()}
        return Message(reason["template"], **reason["values"], **named).render(translate)

    return [{"code": reason["code"], "text": text(reason)} for reason in reasons]


def _to_json(reason: Reason) -> Json:
    values = reason.message.values
    seats = {key: int(value) for key, value in values.items() if isinstance(value, _NameOf)}
    return {
        "code": reason.code,
        "template": reason.message.template,
        "values": {key: value for key, value in values.items() if key not in seats},
        "seats": seats,
    }
