"""Taking a whole import back."""

from uuid import UUID

from django.db.models import Count, Exists, Max, Min, OuterRef, QuerySet

from scoring.groups import access
from scoring.groups.models import Group, Person
from scoring.models import Match, Member, Role
from scoring.scorecards import lifecycle
from scoring.writing import changing
from yaniv_api.accounts.models import User
from yaniv_api.core import locks
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.core.problems import Problem
from yaniv_api.core.types import Json

MAX_LISTED = 20


def past_imports(user: User) -> list[Json]:
    imports = (
        _owned_by(user)
        .exclude(import_id=None)
        .values("import_id")
        .annotate(
            imported_at=Min("created_at"),
            match_count=Count("id"),
            first_played_at=Min("played_at"),
            last_played_at=Max("played_at"),
        )
        .order_by("-imported_at")
    )
    rows: list[Json] = [dict(row) for row in imports[:MAX_LISTED]]
    return [{"id": row.pop("import_id"), **row} for row in rows]


def undo(user: User, import_id: UUID) -> None:
    matches = Match.objects.filter(pk__in=_owned_by(user).filter(import_id=import_id))
    locks.hold(
        matches,
        Match.objects.filter(rematch__in=matches),
        Group.objects.filter(matches__in=matches),
    )
    if not matches.exists():
        raise Problem.not_found()
    others = Member.objects.filter(match=OuterRef("pk")).exclude(user=user)
    shared = matches.filter(Exists(others), group=None)
    for match_id in list(shared.values_list("pk", flat=True)):
        with changing(match_id) as table:
            assert table
            table.match.import_id = None  # It may pass to someone who did not import it.
            lifecycle.delete(table, user.pk)
    matches.delete()
    announce_sweep()
    editable = user.group_memberships.filter(role__in=access.EDITORS).values("group")
    _remove_people(Person.objects.filter(group__in=editable, import_id=import_id))


def _remove_people(added: QuerySet[Person]) -> None:
    """Not those who have since played, or been claimed or merged."""
    group_id = added.values_list("group", flat=True).first()
    if group_id and (group := locks.load(Group, group_id)):
        merged = {key for merge in group.merges.all() for key in merge.keys}
        unused = added.filter(seats=None, claims=None)
        added.filter(pk__in=[each.pk for each in unused if each.player_key not in merged]).delete()
        access.mark_changed(group)


def _owned_by(user: User) -> QuerySet[Match]:
    return Match.objects.filter(members__user=user, members__role=Role.OWNER)
