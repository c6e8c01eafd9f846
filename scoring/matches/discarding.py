"""Deleting any number of matches. They are hidden at once, and then deleted a few at a time."""

from functools import partial
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import QuerySet

from scoring.models import Change, Match, Member, PublicLink
from yaniv_api.core.db import locks
from yaniv_api.core.live.notifications import announce_sweep

MATCHES_AT_A_TIME = 25


def discard(matches: QuerySet[Match]) -> int:
    """Under their locks. If the server is killed before the last has gone, its clean-up goes on."""
    mark = uuid4()
    hidden = Match.objects.filter(hidden_by=mark)
    if count := matches.update(hidden_by=mark, group=None):
        for model in (Member, PublicLink, Change):
            model.objects.filter(match__in=hidden).delete()
        Match.objects.filter(rematch__in=hidden).update(rematch=None)
        announce_sweep()
        if _delete_some(mark) < count:
            transaction.on_commit(lambda: delete_hidden(mark), robust=True)
    return count


def delete_hidden(mark: UUID) -> None:
    while locks.run_and_give_way(partial(_delete_some, mark)) == MATCHES_AT_A_TIME:
        pass


def _delete_some(mark: UUID) -> int:
    ids = list(
        Match.objects.filter(hidden_by=mark).values_list("pk", flat=True)[:MATCHES_AT_A_TIME]
    )
    locks.hold(some := Match.objects.filter(pk__in=ids))
    some.delete()
    return len(ids)
