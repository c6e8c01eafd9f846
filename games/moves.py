"""Moves as JSON, which a game's view and its events both hold."""

from games.engine import Legal, PublicTurn, card_code, card_codes
from yaniv_api.core.types import Json


def present_turn(turn: PublicTurn) -> Json:
    return {
        "seat": turn.seat,
        "discard": card_codes(turn.discard),
        "draw": card_code(turn.draw),
        "slapped": None if turn.slapped is None else card_code(turn.slapped),
    }


def present_legal(legal: Legal | None) -> Json | None:
    if legal is None:
        return None
    return {
        "yaniv": legal.yaniv,
        "discards": [card_codes(group) for group in legal.discards],
        "draws": [card_code(draw) for draw in legal.draws],
    }
