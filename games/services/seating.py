"""Sitting down and getting up. In a lobby, seat numbers can still shift."""

from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import MAX_SEATS, decks_for
from games.services import hosting, invitations
from scoring.matches import membership
from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat, Status
from scoring.people.names import fold_name, unused_name
from scoring.rules import Impossible
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def bot_seat(level: str) -> Seat:
    return Seat(name=f"{level.title()} bot", bot=level)


def free_seats(loaded: LoadedMatch) -> int:
    if loaded.match.status != Status.WAITING:
        return 0
    free, taken, rules = 0, len(loaded.seats), loaded.rules
    with suppress(Impossible):
        while taken + free < (loaded.match.game.seats or MAX_SEATS):
            decks_for(rules, taken + free + 1)
            free += 1
    return free


def require_free_seat(loaded: LoadedMatch) -> None:
    most = loaded.match.game.seats or MAX_SEATS
    if len(loaded.seats) >= most:
        raise Problem(Code.TABLE_FULL, _("All %(most)s seats are taken.") % {"most": most})
    try:
        decks_for(loaded.rules, len(loaded.seats) + 1)
    except Impossible as error:
        raise Problem(Code.TABLE_FULL, error.message.render(_)) from None


def sit(loaded: LoadedMatch, newcomers: list[Seat]) -> None:
    for seat in newcomers:
        seat.name = unused_name(seat.name, {fold_name(other.name) for other in loaded.seats})
        loaded.add_seat(seat)
        loaded.emit("player_joined", seat.as_event())
    _rearranged(loaded)


def unseat(loaded: LoadedMatch, seat: Seat, reason: str, may_watch: bool = False) -> None:
    game, heir = loaded.match.game, hosting.heir(loaded, but=seat)
    host = None if game.host_seat is None else loaded.seats[game.host_seat]
    if host and not heir:
        close(loaded)
        return
    loaded.remove_seat(seat)
    loaded.emit("player_left", seat.as_event() | {"reason": reason, "seat_removed": True})
    if seat.user and may_watch:
        membership.make_spectator(loaded, seat.user)
    elif seat.user_id:
        membership.remove(loaded, seat.user_id)
    if host is seat and heir:
        hosting.pass_to(loaded, heir)
    elif host:
        game.host_seat = host.number
    _rearranged(loaded)


def close(loaded: LoadedMatch) -> None:
    """Delete a lobby that has nobody left to host it."""
    invitations.expire(loaded)
    loaded.delete()


def disown(loaded: LoadedMatch, seat: Seat) -> None:
    """Once play has started a seat outlives its user, but someone else must host."""
    seat.user = None
    seat.save(update_fields=["user"])
    if seat.number == loaded.match.game.host_seat and (heir := hosting.heir(loaded)):
        hosting.pass_to(loaded, heir)


def _rearranged(loaded: LoadedMatch) -> None:
    loaded.rewrite(loaded.record)
    game = loaded.match.game
    game.waiting_since = timezone.now()
    game.listed = game.public and free_seats(loaded) > 0
