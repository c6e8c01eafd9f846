"""Taking a match out of one user's history. Whoever else has it keeps it."""

from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from scoring.matches import access, membership
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import changing
from scoring.models import Kind, Match, Member, Status
from scoring.scorecards import sharing
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def remove(user: User, match_id: UUID) -> None:
    """With the user's imported copies of it, one of which would otherwise take its place."""
    user_id = user.pk
    with changing(match_id, by=user) as found:
        loaded = access.require(found, user_id, access.Right.SEE)
        if not _is_removable(loaded):
            detail = _("This match is not over. Finish it, or leave it, first.")
            raise Problem(Code.FORBIDDEN, detail)
        origin = loaded.match.origin_id or match_id
        _leave(loaded, user_id)
    copies = Match.objects.filter(Q(origin_id=origin) & ~Q(pk=match_id), members__user=user_id)
    locks.hold(copies)
    for copy_id in list(copies.values_list("pk", flat=True)):
        with changing(copy_id, by=user) as copy:
            if copy and _is_removable(copy):
                _leave(copy, user_id)


def present_removal(loaded: LoadedMatch, user_id: UUID) -> Json:
    return {
        "allowed": bool(loaded.own_role_of(user_id)) and _is_removable(loaded),
        "kept_by": [member.user.name for member in _other_keepers(loaded, user_id)],
        "kept_by_group": bool(loaded.match.group_id),
        "lost_by": [],
    }


def _other_keepers(loaded: LoadedMatch, user_id: UUID) -> list[Member]:
    return [each for each in loaded.members if each.in_history and each.user_id != user_id]


def _is_removable(loaded: LoadedMatch) -> bool:
    return loaded.match.status == Status.FINISHED or not loaded.is_live(Kind(loaded.match.kind))


def _leave(loaded: LoadedMatch, user_id: UUID) -> None:
    """Their seat stays theirs, so that nobody else's statistics change."""
    if not loaded.own_role_of(user_id):
        return
    if not _other_keepers(loaded, user_id) and not loaded.match.group_id:
        loaded.delete()
    else:
        sharing.pass_on(loaded, user_id)
        membership.remove(loaded, user_id)
