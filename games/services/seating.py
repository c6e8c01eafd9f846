"""Sitting down and getting up. In a lobby, seat numbers can still shift."""

from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import MAX_SEATS, decks_for
from games.services import hosting, invitations
from scoring import membership
from scoring.models import Seat, Status
from scoring.names import fold_name, unused_name
from scoring.rules import Impossible
from scoring.table import Table
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def bot_seat(level: str) -> Seat:
    return Seat(name=f"{level.title()} bot", bot=level)


def free_seats(table: Table) -> int:
    if table.match.status != Status.WAITING:
        return 0
    free, taken, rules = 0, len(table.seats), table.rules
    with suppress(Impossible):
        while taken + free < (table.match.game.seats or MAX_SEATS):
            decks_for(rules, taken + free + 1)
            free += 1
    return free


def require_free_seat(table: Table) -> None:
    most = table.match.game.seats or MAX_SEATS
    if len(table.seats) >= most:
        raise Problem(Code.TABLE_FULL, _("All %(most)s seats are taken.") % {"most": most})
    try:
        decks_for(table.rules, len(table.seats) + 1)
    except Impossible as error:
        raise Problem(Code.TABLE_FULL, error.message.render(_)) from None


def sit(table: Table, newcomers: list[Seat]) -> None:
    for seat in newcomers:
        seat.name = unused_name(seat.name, {fold_name(other.name) for other in table.seats})
        table.add_seat(seat)
        table.emit("player_joined", seat.as_event())
    _rearranged(table)


def unseat(table: Table, seat: Seat, reason: str) -> None:
    game, heir = table.match.game, hosting.heir(table, but=seat)
    host = None if game.host_seat is None else table.seats[game.host_seat]
    if host and not heir:
        close(table)
        return
    table.remove_seat(seat)
    table.emit("player_left", seat.as_event() | {"reason": reason, "seat_removed": True})
    if seat.user_id:
        membership.remove(table, seat.user_id)
    if host is seat and heir:
        hosting.pass_to(table, heir)
    elif host:
        game.host_seat = host.number
    _rearranged(table)


def close(table: Table) -> None:
    """Delete a lobby that has nobody left to host it."""
    invitations.expire(table)
    table.delete()


def disown(table: Table, seat: Seat) -> None:
    """Once play has started a seat outlives its user, but someone else must host."""
    seat.user = None
    seat.save(update_fields=["user"])
    if seat.number == table.match.game.host_seat and (heir := hosting.heir(table)):
        hosting.pass_to(table, heir)


def _rearranged(table: Table) -> None:
    table.rewrite(table.record)
    game = table.match.game
    game.waiting_since = timezone.now()
    game.listed = game.public and free_seats(table) > 0
