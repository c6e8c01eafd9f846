"""Taking an import back, but for what other people now have a part in."""

from uuid import UUID

from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet

from scoring.matches import access
from scoring.matches.audit import log
from scoring.matches.discarding import discard
from scoring.matches.locking import changing
from scoring.models import ChangeType, Group, Match, Person, Role, Seat
from scoring.scorecards import lifecycle
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

MAX_LISTED = 20
MAX_KEPT_LISTED = 100


def past_imports(user: User) -> list[Json]:
    imports = (
        _owned_by(user)
        .exclude(import_id=None)
        .values("import_id")
        .annotate(
            imported_at=Min("created_at"),
            match_count=Count("id"),
            kept_count=Count("id", filter=access.needed_by_group(user.pk)),
            passed_on_count=Count("id", filter=access.shared_with_others(user.pk) & Q(group=None)),
            first_played_at=Min("played_at"),
            last_played_at=Max("played_at"),
        )
        .order_by("-imported_at")
    )
    rows: list[Json] = [dict(row) for row in imports[:MAX_LISTED]]
    return [{"id": row.pop("import_id"), **row} for row in rows]


def undo(user: User, import_id: UUID) -> Json:
    matches = Match.objects.filter(pk__in=_owned_by(user).filter(import_id=import_id))
    editable = user.group_memberships.filter(role__in=access.EDITORS).values("group")
    added = Person.objects.filter(group__in=editable, import_id=import_id)
    locks.hold(
        matches,
        Match.objects.filter(rematch__in=matches),
        Group.objects.filter(matches__in=matches),
        Group.objects.filter(people__in=added),
    )
    if not matches.exists():
        raise Problem.not_found()
    needed = matches.filter(access.needed_by_group(user.pk))
    kept = list(needed.order_by("played_at", "id")[:MAX_KEPT_LISTED])
    kept_count = needed.update(import_id=None)  # They are no longer part of the import.
    passed_on = list(matches.filter(access.shared_with_others(user.pk)))
    for match in passed_on:
        with changing(match.id, by=user) as loaded:
            assert loaded
            loaded.match.import_id = None
            lifecycle.delete(loaded, user.pk)
    for group in Group.objects.filter(matches__in=matches).annotate(lost=Count("matches")):
        log.note_in_group(group, user, ChangeType.IMPORT_UNDONE, {"matches": group.lost})
    deleted = discard(matches)
    _remove_people(added)
    return {
        "deleted_count": deleted,
        "passed_on_count": len(passed_on),
        "kept_count": kept_count,
        "kept": [
            {"id": m.id, "title": m.title, "played_at": m.played_at, "group": m.group_id}
            for m in kept
        ],
    }


def _remove_people(added: QuerySet[Person]) -> None:
    """Not those who have since played, or paid, or been claimed or merged."""
    group_id = added.values_list("group", flat=True).first()
    if group_id and (group := locks.load(Group, group_id)):
        in_use = group.keys_in_use()
        seated = Seat.objects.filter(person=OuterRef("pk"), match__hidden_by=None)
        unused = added.filter(~Exists(seated), claims=None)
        added.filter(pk__in=[each.pk for each in unused if each.player_key not in in_use]).delete()
        group.mark_changed()


def _owned_by(user: User) -> QuerySet[Match]:
    return Match.objects.filter(members__user=user, members__role=Role.OWNER)
