"""Taking a whole import back."""

from uuid import UUID

from django.db import transaction
from django.db.models import Count, Max, Min, QuerySet

from scoring.models import Match, Member, Role
from scoring.scorecards import lifecycle
from scoring.writing import changing
from yaniv_api.accounts.models import User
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


@transaction.atomic
def undo(user: User, import_id: UUID) -> None:
    matches = Match.objects.filter(pk__in=_owned_by(user).filter(import_id=import_id))
    # In one order, so that two of these at once cannot deadlock.
    if not list(matches.order_by("pk").select_for_update().values_list("pk")):
        raise Problem.not_found()
    shared = Member.objects.filter(match__in=matches).exclude(user=user)
    for match_id in set(shared.values_list("match", flat=True)):
        with changing(match_id) as table:
            assert table
            table.match.import_id = None  # It may pass to someone who did not import it.
            lifecycle.delete(table, user.pk)
    matches.delete()


def _owned_by(user: User) -> QuerySet[Match]:
    return Match.objects.filter(members__user=user, members__role=Role.OWNER)
