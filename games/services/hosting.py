"""Who arranges a table: one of its players, or an organiser who has no seat."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Seat
from scoring.table import Table
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def is_host(table: Table, user_id: UUID) -> bool:
    game = table.match.game
    if game.host_seat is None:
        return game.organiser_id == user_id
    return table.seats[game.host_seat].user_id == user_id


def host_name(table: Table) -> str:
    game = table.match.game
    if game.host_seat is None:
        return game.organiser.name if game.organiser else ""
    return table.seats[game.host_seat].name


def require_host(table: Table, user_id: UUID) -> None:
    require_player_or_host(table, user_id)
    if not is_host(table, user_id):
        detail = _("Only the host, %(name)s, can do that.") % {"name": host_name(table)}
        raise Problem(Code.FORBIDDEN, detail)


def require_player_or_host(table: Table, user_id: UUID) -> None:
    # A seat stays theirs after they take the game out of their history, but the role goes.
    if not (table.own_role_of(user_id) and (table.seat_of(user_id) or is_host(table, user_id))):
        detail = _("You are watching this game. Only its players can do that.")
        raise Problem(Code.FORBIDDEN, detail)


def heir(table: Table, but: Seat | None = None) -> Seat | None:
    """The first person at the table, and one who has come before one who has not."""
    people = (seat for seat in table.seats if seat.user_id and seat is not but)
    return min(people, key=lambda seat: seat.absent, default=None)


def pass_to(table: Table, seat: Seat) -> None:
    game = table.match.game
    game.host_seat, game.organiser = seat.number, None
    table.emit("host_changed", {"seat": seat.number})
