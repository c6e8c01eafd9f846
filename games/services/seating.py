"""Sitting down and getting up. In a lobby, seat numbers can still shift."""

from itertools import count

from django.utils import timezone

from scoring import membership
from scoring.models import Seat
from scoring.table import Table
from yaniv_api.core.fields import MAX_NAME_LENGTH
from yaniv_api.core.text import fold


def bot_seat(level: str) -> Seat:
    return Seat(name=f"{level.title()} bot", bot=level)


def sit(table: Table, newcomers: list[Seat]) -> None:
    for seat in newcomers:
        seat.name = _unused_name(seat.name, {fold(other.name) for other in table.seats})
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


def _unused_name(name: str, taken: set[str]) -> str:
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if fold(each) not in taken)
