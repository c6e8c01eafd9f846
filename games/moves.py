"""Moves as JSON, which a game's view, its events and its review all hold."""

from typing import Any

from games.engine import Legal, PublicTurn, card_code, card_codes

Json = dict[str, Any]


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
    moves = {
        "yaniv": legal.yaniv,
        "discards": [card_codes(group) for group in legal.discards],
        "draws": [card_code(draw) for draw in legal.draws],
    }
    if legal.draws_after_group:
        moves["draws_after_group"] = card_codes(legal.draws_after_group)
    return moves
