"""Storing a change beside the write that makes it. One that changes nothing is not stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring.matches.audit import snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.models import Change, ChangeType, Group, Kind, Match, Status
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

MAX_CHANGES_BY_ONE = 50_000
# Leaving, and handing a group on, are never refused.
ALWAYS_KEPT = (ChangeType.MEMBER_REMOVED, ChangeType.MEMBER_CHANGED)


def note(
    loaded: LoadedMatch,
    type: ChangeType,
    before: Json | None = None,
    after: Json | None = None,
    **way_back: object,
) -> None:
    """A scorecard that is only being made has no author yet, and a game is never edited."""
    match = loaded.match
    if loaded.author and match.kind == Kind.SCORECARD and _is_a_change(before, after):
        change = _by(loaded.author, type, before, after, match=match, group_id=match.group_id)
        change.about, change.way_back = snapshots.of_match(match, loaded.seats), way_back
        change.save(force_insert=True)


@contextmanager
def editing(loaded: LoadedMatch) -> Iterator[None]:
    """Marks a finished match as edited if its result is different afterwards."""
    result = snapshots.of_result(loaded) if loaded.match.status == Status.FINISHED else None
    yield
    if result and result != snapshots.of_result(loaded):
        loaded.match.edited = True


def note_in_group(
    group: Group, by: User, type: ChangeType, before: Json | None = None, after: Json | None = None
) -> None:
    if not _is_a_change(before, after):
        return
    if type not in ALWAYS_KEPT:
        _require_room(group, by)
    _by(by, type, before, after, group=group).save(force_insert=True)


def note_moves(matches: QuerySet[Match], by: User, old: Group | None, new: Group | None) -> None:
    """Of matches that go from one group into none, or from none into one."""
    before, after = ({"group": each and str(each.id)} for each in (old, new))
    in_group = ChangeType.MATCH_BROUGHT_IN if new else ChangeType.MATCH_TAKEN_OUT
    changes = []
    for match in matches.prefetch_related("seats"):
        about = snapshots.of_match(match, list(match.seats.all()))
        changes.append(_by(by, in_group, before, after, group=old or new, about=about))
        if match.kind == Kind.SCORECARD:
            changes.append(
                _by(by, ChangeType.GROUP_CHANGED, before, after, match=match, about=about)
            )
    Change.objects.bulk_create(changes)


def _require_room(group: Group, by: User) -> None:
    """By author, so that nobody can use up the room of the others."""
    if settings.RATE_LIMITS and by.changes.filter(group=group).count() >= MAX_CHANGES_BY_ONE:
        detail = _("You have made %(most)s changes in this group, and can make no more.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": MAX_CHANGES_BY_ONE})


def _is_a_change(before: Json | None, after: Json | None) -> bool:
    return before is None or before != after


def _by(
    user: User, type: ChangeType, before: Json | None, after: Json | None, **fields: object
) -> Change:
    return Change(by_id=user.pk, by_name=user.name, type=type, before=before, after=after, **fields)
