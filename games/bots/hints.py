"""The strong bot's move, with reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.position import Position
from games.bots.sparring import lookahead
from games.engine import Move, Yaniv, format_cards, hand_total
from scoring.rules import Message, gettext_noop


class Reason(NamedTuple):
    code: str
    message: Message


class Hint(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]
    # The chance that a call now is caught. None when the hand is too high to call.
    assaf_chance: float | None


def hint(position: Position, names: Sequence[str]) -> Hint:
    move, view = lookahead(position), position.view
    if isinstance(move, Yaniv):
        message = Message(gettext_noop("Call Yaniv with %(total)s."), total=view.hand_total)
        return Hint(move, (Reason("call", message),), None)
    cards, points = format_cards(move.discard), hand_total(move.discard, view.rules)
    message = Message(gettext_noop("%(cards)s sheds %(points)s."), cards=cards, points=points)
    return Hint(move, (Reason("shed", message),), None)
