"""Taking a match out of one user's history. Whoever else has it keeps it."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import changing
from scoring.models import Kind, LeftOut, Status
from scoring.scorecards import leaving
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def remove(user: User, match_id: UUID) -> None:
    with changing(match_id, by=user) as found:
        loaded = access.require(found, user.pk, access.Right.SEE)
        if not _is_removable(loaded):
            detail = _("This match is not over. Finish it, or leave it, first.")
            raise Problem(Code.FORBIDDEN, detail)
        with leaving.for_good(loaded, user):
            leaving.leave(loaded, user.pk)


def present_removal(loaded: LoadedMatch, user_id: UUID, sits: bool) -> Json:
    has_it = bool(loaded.own_role_of(user_id)) or (sits and not _left_out(loaded, user_id))
    return {
        "allowed": has_it and _is_removable(loaded),
        "kept_by": [member.user.name for member in leaving.other_keepers(loaded, user_id)],
        "kept_by_group": bool(loaded.match.group_id),
        "lost_by": [],
    }


def _left_out(loaded: LoadedMatch, user_id: UUID) -> bool:
    return LeftOut.objects.filter(match=loaded.id, member__user=user_id).exists()


def _is_removable(loaded: LoadedMatch) -> bool:
    return loaded.match.status == Status.FINISHED or not loaded.is_live(Kind(loaded.match.kind))
