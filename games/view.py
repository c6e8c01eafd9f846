"""A game as one viewer may see it, built field by field from the engine's view of their seat."""

from datetime import datetime
from uuid import UUID

from games.engine import View, card_codes, view_of
from games.models import Game
from games.moves import present_legal, present_turn
from games.services import groups, schedule
from scoring.models import Match, Seat, Status
from scoring.table import Table
from yaniv_api.core.types import Json


def present_game(table: Table, user_id: UUID) -> Json:
    match, game, own = table.match, table.match.game, table.seat_of(user_id)
    view = view_of(game.round, own.number if own else None) if game.state else None
    return present_summary(match, table.seats, user_id) | {
        "codes": {"player": match.write_code if own else None, "spectator": match.read_code},
        "rules": match.full_rules,
        "host_seat": game.host_seat,
        "expected": groups.still_expected(table),
        **{name: getattr(game, name) for name in Game.OPTIONS},
        "you": _you(own, view) if own else None,
        "players": [_player(seat) | _cards(seat.number, game, view) for seat in table.seats],
        "deadline": schedule.deadline(table),
        "away_at": _away_at(table),
        "stock_count": view.stock_count if view else 0,
        "discard": card_codes(view.discard) if view else [],
        "round_turns": [present_turn(turn) for turn in view.turns] if view else [],
        "legal": present_legal(view.legal) if view else None,
        "last_round": game.last_round,
    }


def present_summary(match: Match, seats: list[Seat], user_id: UUID) -> Json:
    return {
        "id": match.id,
        "status": match.status,
        "version": match.version,
        "played_at": match.played_at,
        "rematch_id": match.rematch_id,
        "group": match.group_id,
        "your_seat": next((seat.number for seat in seats if seat.user_id == user_id), None),
        "players": [_player(seat) for seat in seats],
        "round_number": match.game.round_number,
        "turn_seat": match.game.turn_seat,
        "winners": [seat.number for seat in seats if seat.won],
    }


def _you(seat: Seat, view: View | None) -> Json:
    hand, total = (view.hand, view.hand_total) if view else ((), 0)
    return {"seat": seat.number, "hand": card_codes(hand), "hand_total": total}


def _player(seat: Seat) -> Json:
    return {
        "seat": seat.number,
        "name": seat.name,
        "bot": seat.bot or None,
        "player_key": seat.player_key,
        "person": seat.person_id,
        "total": seat.total,
        "out": bool(seat.out_reason),
        "out_reason": seat.out_reason or None,
        "place": seat.place,
    }


def _cards(seat: int, game: Game, view: View | None) -> Json:
    return {
        "card_count": view.card_counts[seat] if view else 0,
        "known_cards": card_codes(view.known_cards[seat]) if view else [],
        "autoplay": seat in game.autoplay,
    }


def _away_at(table: Table) -> datetime | None:
    needs_a_person = table.match.status != Status.FINISHED and not schedule.stand_in(table)
    return table.match.game.away_at if needs_a_person else None
