"""Public lobbies with a free seat, and Quick game."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import PATIENCE, Game
from games.services import lobby
from games.services.presence import presence
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import lock
from scoring.models import Seat
from scoring.rules import Rules
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.types import Json

QUICK_TABLE: Json = {
    "seats": 4,
    "turn_seconds": 30,
    "patience_seconds": 20,
    "autoplay_after_late_turns": 2,
}
# For someone who has just sat down to open the game.
TIME_TO_CONNECT = timedelta(seconds=15)
# Those at a table whose seats have not changed for this long have probably stopped looking.
STALE_AFTER = timedelta(minutes=15)
MOST_TABLES_TRIED = 20
# Any number will do, so long as every release uses the same one.
QUICK_GAMES = UUID(int=int.from_bytes(b"quick"))


def on_offer(user_id: UUID) -> QuerySet[Game]:
    """Not one where they would be seated with people who have all gone."""
    people = Seat.objects.filter(match=OuterRef("pk"), user__isnull=False)
    return Game.objects.filter(
        Q(pk__in=presence.open_games())
        | Q(waiting_since__gt=timezone.now() - TIME_TO_CONNECT)
        | Exists(people.filter(user=user_id))
        | ~Exists(people),
        listed=True,
    )


def quick_game(user: User, hints: bool) -> LoadedMatch:
    locks.queue(QUICK_GAMES)  # Or two who find no table would each open one.
    for match_id in _promising(user).values_list("pk", flat=True)[:MOST_TABLES_TRIED]:
        loaded = lock(match_id)
        # Asked again under the lock, since someone may have sat down from the list.
        if loaded and loaded.match.game.listed and not lobby.was_removed(loaded, user.pk):
            lobby.take_seat(loaded, user)
            return loaded
    return lobby.create(user, Rules(), public=True, hints=hints, **QUICK_TABLE)


def _promising(user: User) -> QuerySet[Game]:
    """One where they already wait, or else the fullest. None is slow, staked, or run by them."""
    lively = on_offer(user.pk).filter(
        waiting_since__gt=timezone.now() - STALE_AFTER,
        patience_seconds__lte=PATIENCE.seconds,
        match__stake_per="",
    )
    brisk = lively.exclude(turn_seconds__gt=PATIENCE.seconds).exclude(organiser=user)
    seated = Exists(Seat.objects.filter(match=OuterRef("pk"), user=user))
    ranked = brisk.alias(seated=seated, people=Count("match__seats__user"))
    return ranked.order_by("-seated", "-people", "waiting_since")
