"""Letting a bot play for someone who has gone away, until they return."""

import math
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from games.services import attendance, events, hosting, limits, playing, schedule
from scoring.table import Table
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def start_autoplay(table: Table, user_id: UUID, number: int) -> None:
    hosting.require_player_or_host(table, user_id)
    playing.require_under_way(table)
    seat, game = table.seat(number), table.match.game
    if number in game.autoplay:
        return
    if seat.out_reason:
        raise Problem(Code.PLAYER_OUT, _("%(name)s is already out.") % {"name": seat.name})
    if seat.user_id != user_id and not game.late_turns_of(number):
        _require_away(table, number)
    attendance.start_autoplay(table, number)


def come_back(table: Table, user_id: UUID, number: int) -> None:
    own, game = playing.playing_seat(table, user_id), table.match.game
    if own is not table.seat(number):
        raise Problem(Code.FORBIDDEN, _("Only its own player can take a seat back."))
    if number not in game.autoplay:
        return
    limits.count_change(game)
    playing.end_autoplay(table, number)
    if game.turn_seat == number:
        # The turn keeps its start, or switching a bot on and off would hold the timer back.
        events.turn_started(table, game.round, number)


def _require_away(table: Table, number: int) -> None:
    game, name = table.match.game, table.seats[number].name
    if game.turn_seat != number or schedule.stand_in(table):
        detail = _("The game is not stuck waiting for %(name)s.") % {"name": name}
        raise Problem(Code.PLAYER_NOT_AWAY, detail)
    seconds = math.ceil((game.away_at - timezone.now()).total_seconds())
    if 0 < seconds < 60:
        detail = _("Give %(name)s another %(seconds)s s.") % {"name": name, "seconds": seconds}
        raise Problem(Code.PLAYER_NOT_AWAY, detail)
    if (minutes := math.ceil(seconds / 60)) > 0:
        detail = _("Give %(name)s another %(minutes)s min.") % {"name": name, "minutes": minutes}
        raise Problem(Code.PLAYER_NOT_AWAY, detail)
