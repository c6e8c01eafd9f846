"""A game as one viewer may see it, built field by field from the engine's view of their seat."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import prefetch_related_objects

from games.engine import View, card_codes, view_of
from games.models import Game, Invitation
from games.moves import present_legal, present_turn
from games.services import groups, hosting, invitations, schedule, seating
from games.services.presence import presence
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.models import Match, Seat, Status
from yaniv_api.core.types import Json


def present_game(loaded: LoadedMatch, user_id: UUID) -> Json:
    match, game, own = loaded.match, loaded.match.game, loaded.seat_of(user_id)
    view = view_of(game.round, own.number if own else None) if game.state else None
    hosts = hosting.is_host(loaded, user_id)
    player_code, spectator_code = access.codes_for(loaded, user_id, hosts)
    return _summary(loaded, user_id) | {
        "codes": {"player": player_code, "spectator": spectator_code},
        "rules": match.full_rules,
        "stake": match.stake,
        "host_seat": game.host_seat,
        "is_host": hosts,
        "free_seats": seating.free_seats(loaded),
        "expected": groups.still_expected(loaded),
        "invited": _invited(loaded),
        **{name: getattr(game, name) for name in Game.OPTIONS},
        "you": _you(own, view) if own else None,
        "players": [_player(seat) | _in_play(seat, game, view) for seat in loaded.seats],
        "away_at": schedule.away_at(loaded),
        "stock_count": view.stock_count if view else 0,
        "discard": card_codes(view.discard) if view else [],
        "round_turns": [present_turn(turn) for turn in view.turns] if view else [],
        "round_played_by": _round_played_by(loaded, view) if view else [],
        "legal": present_legal(view.legal) if view else None,
        "last_round": game.last_round and {"played_by": None} | game.last_round,
    }


def present_summary(match: Match, seats: list[Seat], user_id: UUID) -> Json:
    return _summary(LoadedMatch(match, seats), user_id)


def present_open_tables(games: Iterable[Game], user_id: UUID) -> list[Json]:
    games = list(games)
    prefetch_related_objects(games, "match__seats", "organiser")
    return [
        _lobby(LoadedMatch(game.match, list(game.match.seats.all())), user_id) for game in games
    ]


def present_invitations(rows: Iterable[Invitation], user_id: UUID) -> list[Json]:
    rows = list(rows)
    prefetch_related_objects(rows, "game", "sender")
    lobbies = present_open_tables((each.game for each in rows), user_id)
    return [
        {
            "id": each.id,
            "game_id": each.game_id,
            "name": each.name,
            "sender": {
                "id": each.sender_id,
                "name": each.sender.name,
                "is_bot": each.sender.is_bot,
            },
            "created_at": each.created_at,
            "declined": each.declined,
            "game": lobby,
        }
        for each, lobby in zip(rows, lobbies, strict=True)
    ]


def _lobby(loaded: LoadedMatch, user_id: UUID) -> Json:
    """For people who are not in it, so with no code and no key of a user or person."""
    match, game, own = loaded.match, loaded.match.game, loaded.seat_of(user_id)
    return {
        "id": match.id,
        "version": match.version,
        "title": match.title,
        "host": hosting.host_name(loaded),
        "your_seat": own.number if own else None,
        "players": [_sitter(seat) for seat in loaded.seats],
        "seats": game.seats,
        "free_seats": seating.free_seats(loaded),
        "rules": match.full_rules,
        "stake": match.stake,
        "turn_seconds": game.turn_seconds,
        "patience_seconds": game.patience_seconds,
        "waiting_since": game.waiting_since,
    }


def _summary(loaded: LoadedMatch, user_id: UUID) -> Json:
    match, seats = loaded.match, loaded.seats
    return {
        "id": match.id,
        "title": match.title,
        "status": match.status,
        "version": match.version,
        "played_at": match.played_at,
        "rematch_id": match.rematch_id,
        "group": match.group_id,
        "external_id": match.external_id_for(user_id),
        "your_seat": next((seat.number for seat in seats if seat.user_id == user_id), None),
        "players": [_player(seat) for seat in seats],
        "round_number": match.game.round_number,
        "turn_seat": match.game.turn_seat,
        "deadline": schedule.deadline(loaded),
        "seats": match.game.seats,
        "public": match.game.public,
        "winners": [seat.number for seat in seats if seat.won],
    }


def _you(seat: Seat, view: View | None) -> Json:
    hand, total = (view.hand, view.hand_total) if view else ((), 0)
    return {"seat": seat.number, "hand": card_codes(hand), "hand_total": total}


def _sitter(seat: Seat) -> Json:
    return {
        "id": seat.uuid,
        "seat": seat.number,
        "name": seat.name,
        "bot": seat.bot or None,
        "is_bot": seat.is_bot,
        "present": not seat.absent,
        "connected": bool(seat.bot) or presence.is_connected(seat.match_id, seat.user_id),
    }


def _player(seat: Seat) -> Json:
    return _sitter(seat) | {
        "player_key": seat.player_key,
        "person": seat.person_id,
        "total": seat.total,
        "out": bool(seat.out_reason),
        "out_reason": seat.out_reason or None,
        "place": seat.place,
    }


def _in_play(seat: Seat, game: Game, view: View | None) -> Json:
    return {
        "card_count": view.card_counts[seat.number] if view else 0,
        "known_cards": card_codes(view.known_cards[seat.number]) if view else [],
        "autoplay": seat.number in game.autoplay and not seat.out_reason,
        "late_turns": game.late_turns_of(seat.number),
    }


def _round_played_by(loaded: LoadedMatch, view: View) -> list[str]:
    stand_ins = loaded.match.game.stand_ins
    usually = ["bot" if seat.bot else "player" for seat in loaded.seats]
    return [stand_ins.get(str(index), usually[turn.seat]) for index, turn in enumerate(view.turns)]


def _invited(loaded: LoadedMatch) -> list[Json]:
    if loaded.match.status != Status.WAITING:
        return []
    rows = invitations.unanswered_or_declined(loaded).order_by("created_at")
    return [dict(row) for row in rows.values("id", "name", "declined")]
