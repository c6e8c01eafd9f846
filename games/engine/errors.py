from typing import ClassVar

from scoring.rules import Message


class IllegalMove(ValueError):
    """A move that the rules refuse. `message` says which rule it broke."""

    code: ClassVar[str]

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class NotYourTurn(IllegalMove):
    code = "not_your_turn"


class IllegalDiscard(IllegalMove):
    code = "illegal_discard"


class IllegalDraw(IllegalMove):
    code = "illegal_draw"


class HandTooHigh(IllegalMove):
    code = "hand_too_high"
