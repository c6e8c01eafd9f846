"""A game under way: the engine's moves, stored and scored."""

import random
from dataclasses import replace
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from games import engine
from games.bots import Position
from games.engine import IllegalMove, Move, RoundEnded, RoundState, Turn, view_of
from games.services import attendance, events, late_turns, schedule
from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat, Status
from scoring.rules import MAX_ROUNDS, Round
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem

MAX_TURNS_WITHOUT_PEOPLE = 2000
FIELD_AT_FAULT = {"illegal_discard": "discard", "illegal_draw": "draw"}


def shuffler_for(loaded: LoadedMatch) -> random.Random:
    """The operating system's, whatever the settings. Tests replace this to seed each game."""
    return random.SystemRandom()


def own_seat(loaded: LoadedMatch, user_id: UUID) -> Seat:
    seat = loaded.seat_of(user_id)
    if not seat:
        raise Problem(
            Code.FORBIDDEN, _("You are watching this game. Only its players can do that.")
        )
    return seat


def playing_seat(loaded: LoadedMatch, user_id: UUID) -> Seat:
    seat = own_seat(loaded, user_id)
    require_under_way(loaded)
    return seat


def require_under_way(loaded: LoadedMatch) -> None:
    loaded.require_unfinished()
    if loaded.match.status == Status.WAITING:
        raise Problem(Code.GAME_NOT_STARTED, _("The game has not started yet."))


def position(loaded: LoadedMatch, seat: int) -> Position:
    totals, calls = zip(
        *((each.total, each.successful_calls) for each in loaded.seats), strict=True
    )
    view = view_of(loaded.match.game.round, seat)
    return Position(view, totals, calls, loaded.match.round_count)


def move(loaded: LoadedMatch, user_id: UUID, chosen: Move) -> None:
    seat = playing_seat(loaded, user_id)
    attendance.arrive(loaded, seat)
    end_autoplay(loaded, seat.number)
    try:
        apply(loaded, seat.number, chosen, "player")
    except IllegalMove as error:
        code, detail = Code[error.code.upper()], error.message.render(_)
        if field := FIELD_AT_FAULT.get(error.code):
            raise Problem.at([field], error.code, detail, code) from None
        raise Problem(code, detail) from None


def apply(loaded: LoadedMatch, seat: int, chosen: Move, played_by: schedule.PlayedBy) -> None:
    game = loaded.match.game
    if played_by == "timeout":
        chosen = late_turns.without_risk(game, position(loaded, seat), chosen)
    state, happened = engine.play(game.round, seat, chosen, shuffler_for(loaded))
    events.move_made(loaded, state, happened, played_by)
    attendance.count_move(loaded, seat, played_by)
    if played_by in ("timeout", "autoplay") and isinstance(chosen, Turn):
        game.stand_ins = game.stand_ins | {str(len(state.turns) - 1): played_by}
    if isinstance(happened[-1], RoundEnded):
        state = _score_and_deal(loaded, state, happened[-1], played_by)
    begin_turn(loaded, state)


def resign(loaded: LoadedMatch, user_id: UUID) -> None:
    seat, game = playing_seat(loaded, user_id), loaded.match.game
    if seat.out_reason:
        raise Problem(Code.PLAYER_OUT, _("You are already out of this game."))
    end_autoplay(loaded, seat.number)
    game.set_late_turns(seat.number, 0)
    loaded.rewrite(
        loaded.record.with_player_changed(seat.number, left_after_round=len(loaded.rounds))
    )
    loaded.emit("player_left", seat.as_event() | {"reason": "resigned", "seat_removed": False})
    state, _happened = engine.resign(game.round, seat.number)
    if state.turn_seat != game.turn_seat:
        begin_turn(loaded, state)
    else:
        game.round = state


def end_autoplay(loaded: LoadedMatch, seat: int) -> None:
    game = loaded.match.game
    if seat in game.autoplay:
        game.autoplay = [each for each in game.autoplay if each != seat]
        game.set_late_turns(seat, 0)
        loaded.emit("autoplay_ended", {"seat": seat})


def deal(loaded: LoadedMatch, decks: int, starter: int) -> RoundState:
    seats_in = [seat.number for seat in loaded.seats if not seat.out_reason]
    shuffler = shuffler_for(loaded)
    state = engine.deal(loaded.rules, decks, len(loaded.seats), seats_in, starter, shuffler)
    loaded.match.game.round_number += 1
    loaded.match.game.stand_ins = {}
    events.round_dealt(loaded, state)
    return state


def begin_turn(loaded: LoadedMatch, state: RoundState) -> None:
    game = loaded.match.game
    game.round, game.waiting_since = state, timezone.now()
    if state.turn_seat is not None:
        events.turn_started(loaded, state, state.turn_seat)


def _score_and_deal(
    loaded: LoadedMatch, state: RoundState, ended: RoundEnded, played_by: schedule.PlayedBy
) -> RoundState:
    game = loaded.match.game
    record = loaded.record.with_round_added(Round(ended.caller, ended.hand_totals))
    # Some house rules shed points as fast as they are scored. Such a game is ranked by its totals.
    endless = len(record.rounds) >= MAX_ROUNDS
    deserted = game.turns_since_a_person_moved >= MAX_TURNS_WITHOUT_PEOPLE
    sheet = loaded.rewrite(replace(record, stopped=endless or deserted))
    game.last_round = events.round_scored(loaded, ended, played_by)
    return state if sheet.next_starter is None else deal(loaded, state.decks, sheet.next_starter)
