"""Which of an import's matches its importer may still take back."""

from typing import Any
from uuid import UUID

from django.db.models import Exists, Func, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from scoring.matches.access.groups import EDITORS
from scoring.matches.access.matches import TIME_TO_CORRECT
from scoring.models import (
    Change,
    ChangeType,
    Corrections,
    Event,
    GroupMember,
    GroupRole,
    Member,
    Role,
)

LOOKING = (ChangeType.MEMBER_JOINED, ChangeType.MEMBER_REMOVED)


def shared_with_others(user_id: UUID) -> Q:
    """Of the matches that they own: those that someone else scores, or has a seat in."""
    others = Member.objects.filter(match=OuterRef("pk")).exclude(user=user_id)
    return Q(Exists(others.filter(Q(role=Role.SCORER) | Q(user__seats__match=OuterRef("pk")))))


def needed_by_group(user_id: UUID) -> Q:
    """Of the same: those that are no longer theirs alone to take from a group."""
    reasons = shared_with_others(user_id) | _worked_on(user_id) | _beyond(user_id)
    return Q(group__isnull=False) & reasons


def _worked_on(user_id: UUID) -> Q:
    changes = Change.objects.filter(match=OuterRef("pk")).exclude(type__in=LOOKING)
    # Until a match has been edited, its rounds have events but no author.
    scored = Event.objects.filter(match=OuterRef("pk"), type="round_scored")
    signed = changes.filter(type=ChangeType.ROUND_SCORED)
    return Q(Exists(changes.exclude(by=user_id))) | Q(GreaterThan(_count(scored), _count(signed)))


def _count(rows: QuerySet[Any]) -> Subquery:
    return Subquery(rows.values_list(Func("pk", function="COUNT", output_field=IntegerField())))


def _beyond(user_id: UUID) -> Q:
    """In a group that they cannot add to, or whose owner keeps what is over a day old."""
    own = GroupMember.objects.filter(group=OuterRef("group"), user=user_id)
    old = Q(created_at__lt=timezone.now() - TIME_TO_CORRECT, group__corrections=Corrections.OWNER)
    editor, owner = Exists(own.filter(role__in=EDITORS)), Exists(own.filter(role=GroupRole.OWNER))
    return ~Q(editor) | old & ~Q(owner)
