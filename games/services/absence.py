"""Letting a bot play for someone who has gone away, until they return."""

import math
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from games.services import attendance, events, hosting, limits, playing, schedule
from scoring.matches.loaded import LoadedMatch
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def start_autoplay(loaded: LoadedMatch, user_id: UUID, number: int) -> None:
    hosting.require_player_or_host(loaded, user_id)
    playing.require_under_way(loaded)
    seat, game = loaded.seat(number), loaded.match.game
    if number in game.autoplay:
        return
    if seat.out_reason:
        raise Problem(Code.PLAYER_OUT, _("%(name)s is already out.") % {"name": seat.name})
    if seat.user_id != user_id and not game.late_turns_of(number):
        _require_away(loaded, number)
    attendance.start_autoplay(loaded, number)


def come_back(loaded: LoadedMatch, user_id: UUID, number: int) -> None:
    own, game = playing.playing_seat(loaded, user_id), loaded.match.game
    if own is not loaded.seat(number):
        raise Problem(Code.FORBIDDEN, _("Only its own player can take a seat back."))
    if number not in game.autoplay:
        return
    limits.count_change(game)
    playing.end_autoplay(loaded, number)
    if game.turn_seat == number:
        # The turn keeps its start, or switching a bot on and off would hold the timer back.
        events.turn_started(loaded, game.round, number)


def _require_away(loaded: LoadedMatch, number: int) -> None:
    game, name = loaded.match.game, loaded.seats[number].name
    if game.turn_seat != number or schedule.stand_in(loaded):
        detail = _("The game is not stuck waiting for %(name)s.") % {"name": name}
        raise Problem(Code.PLAYER_NOT_AWAY, detail)
    seconds = math.ceil((game.away_at - timezone.now()).total_seconds())
    if 0 < seconds < 60:
        detail = _("Give %(name)s another %(seconds)s s.") % {"name": name, "seconds": seconds}
        raise Problem(Code.PLAYER_NOT_AWAY, detail)
    if (minutes := math.ceil(seconds / 60)) > 0:
        detail = _("Give %(name)s another %(minutes)s min.") % {"name": name, "minutes": minutes}
        raise Problem(Code.PLAYER_NOT_AWAY, detail)
