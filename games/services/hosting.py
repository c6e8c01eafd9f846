"""Who arranges a table: one of its players, or an organiser who has no seat."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def is_host(loaded: LoadedMatch, user_id: UUID) -> bool:
    game = loaded.match.game
    if game.host_seat is None:
        return game.organiser_id == user_id
    return loaded.seats[game.host_seat].user_id == user_id


def host_name(loaded: LoadedMatch) -> str:
    game = loaded.match.game
    if game.host_seat is None:
        return game.organiser.name if game.organiser else ""
    return loaded.seats[game.host_seat].name


def require_host(loaded: LoadedMatch, user_id: UUID) -> None:
    require_player_or_host(loaded, user_id)
    if not is_host(loaded, user_id):
        detail = _("Only the host, %(name)s, can do that.") % {"name": host_name(loaded)}
        raise Problem(Code.FORBIDDEN, detail)


def require_player_or_host(loaded: LoadedMatch, user_id: UUID) -> None:
    # A seat stays theirs after they take the game out of their history, but the role goes.
    if not (loaded.own_role_of(user_id) and (loaded.seat_of(user_id) or is_host(loaded, user_id))):
        detail = _("You are watching this game. Only its players can do that.")
        raise Problem(Code.FORBIDDEN, detail)


def heir(loaded: LoadedMatch, but: Seat | None = None) -> Seat | None:
    """The first person at the table, and one who has come before one who has not."""
    people = (seat for seat in loaded.seats if seat.user_id and seat is not but)
    return min(people, key=lambda seat: seat.absent, default=None)


def pass_to(loaded: LoadedMatch, seat: Seat) -> None:
    game = loaded.match.game
    game.host_seat, game.organiser = seat.number, None
    loaded.emit("host_changed", {"seat": seat.number})
