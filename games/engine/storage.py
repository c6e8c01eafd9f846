"""A round as JSON. The rules are stored with the match, so they are not repeated here."""

from collections.abc import Mapping
from typing import Any

from games.engine.cards import Cards, card_code, format_cards, parse_card, parse_cards, parse_draw
from games.engine.moves import PublicTurn
from games.engine.state import RoundState, known_after
from scoring.rules import Rules

VERSION = 1


def state_to_json(state: RoundState) -> dict[str, Any]:
    return {
        "version": VERSION,
        "decks": state.decks,
        "hands": [None if hand is None else format_cards(hand) for hand in state.hands],
        "stock": format_cards(state.stock),
        "discard": format_cards(state.discard),
        "buried": format_cards(state.buried),
        "set_aside": format_cards(state.set_aside),
        "first_discard": card_code(state.first_discard),
        "turn_seat": state.turn_seat,
        "turn_limit": state.turn_limit,
        "turns": [_turn_to_json(turn) for turn in state.turns],
    }


def state_from_json(data: Mapping[str, Any], rules: Rules) -> RoundState:
    if data["version"] != VERSION:
        raise ValueError(f"This round is stored as version {data['version']}, not {VERSION}.")
    hands = tuple(None if hand is None else parse_cards(hand) for hand in data["hands"])
    turns = tuple(_turn_from_json(*turn) for turn in data["turns"])
    known: list[Cards] = [() for _ in hands]
    for turn in turns:
        if hands[turn.seat] is not None:
            known[turn.seat] = known_after(known[turn.seat], turn)
    return RoundState(
        rules=rules,
        decks=data["decks"],
        hands=hands,
        stock=parse_cards(data["stock"]),
        discard=parse_cards(data["discard"]),
        buried=parse_cards(data["buried"]),
        set_aside=parse_cards(data["set_aside"]),
        first_discard=parse_card(data["first_discard"]),
        turn_seat=data["turn_seat"],
        turn_limit=data["turn_limit"],
        turns=turns,
        seats_in=tuple(seat for seat, hand in enumerate(hands) if hand is not None),
        card_counts=tuple(len(hand or ()) for hand in hands),
        known_cards=tuple(known),
    )


def _turn_to_json(turn: PublicTurn) -> list[Any]:
    slapped = None if turn.slapped is None else card_code(turn.slapped)
    return [turn.seat, format_cards(turn.discard), card_code(turn.draw), slapped, turn.reshuffled]


def _turn_from_json(
    seat: int, discard: str, draw: str, slapped: str | None, reshuffled: bool
) -> PublicTurn:
    card = None if slapped is None else parse_card(slapped)
    return PublicTurn(seat, parse_cards(discard), parse_draw(draw), card, reshuffled)
