"""Sitting down and getting up. In a lobby, seat numbers can still shift."""

from django.utils import timezone

from scoring import membership
from scoring.models import Seat
from scoring.names import fold_name, unused_name
from scoring.table import Table


def bot_seat(level: str) -> Seat:
    return Seat(name=f"{level.title()} bot", bot=level)


def sit(table: Table, newcomers: list[Seat]) -> None:
    for seat in newcomers:
        seat.name = unused_name(seat.name, {fold_name(other.name) for other in table.seats})
        table.add_seat(seat)
        table.emit("player_joined", seat.as_event())
    _rearranged(table)


def unseat(table: Table, seat: Seat, reason: str) -> None:
    game = table.match.game
    host = table.seats[game.host_seat]
    people = [other for other in table.seats if other.user_id and other is not seat]
    if not people:
        table.delete()
        return
    table.remove_seat(seat)
    table.emit("player_left", seat.as_event() | {"reason": reason, "seat_removed": True})
    if seat.user_id:
        membership.remove(table, seat.user_id)
    game.host_seat = (people[0] if host is seat else host).number
    if host is seat:
        table.emit("host_changed", {"seat": game.host_seat})
    _rearranged(table)


def disown(table: Table, seat: Seat) -> None:
    """Once play has started a seat outlives its user, but someone else must host."""
    seat.user = None
    seat.save(update_fields=["user"])
    game, heir = table.match.game, next((other for other in table.seats if other.user_id), None)
    if heir and seat.number == game.host_seat:
        game.host_seat = heir.number
        table.emit("host_changed", {"seat": heir.number})


def _rearranged(table: Table) -> None:
    table.rewrite(table.record)
    table.match.game.waiting_since = timezone.now()
