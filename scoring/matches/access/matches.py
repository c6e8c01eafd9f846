"""What a user may do with a match, through their own role in it or through its group."""

from datetime import timedelta
from enum import StrEnum, auto
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.matches.access.groups import EDITORS
from scoring.matches.loaded import LoadedMatch
from scoring.models import Corrections, GroupRole, Kind, Role
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Path, Problem
from yaniv_api.core.types import Json

SCORERS = (Role.OWNER, Role.SCORER)
# How long a group's members may change a finished match, if its owner keeps old results.
TIME_TO_CORRECT = timedelta(days=1)


class Right(StrEnum):
    SEE = auto()
    PLAY = auto()
    REMATCH = auto()
    # A scorecard's record and details.
    EDIT = auto()
    # A scorecard's members, codes and claims.
    MANAGE = auto()
    DELETE = auto()
    PUBLISH = auto()
    BRING_IN = auto()
    TAKE_OUT = auto()


SHOWN = (Right.EDIT, Right.MANAGE, Right.PUBLISH, Right.BRING_IN, Right.TAKE_OUT)


def role_of(loaded: LoadedMatch, user_id: UUID) -> str | None:
    """The higher of their own role and the one that the match's group gives them."""
    own = loaded.own_role_of(user_id)
    if own not in (None, Role.VIEWER) or not loaded.group_role_of(user_id):
        return own
    if loaded.match.kind == Kind.GAME:
        return Role.SPECTATOR
    return Role.SCORER if is_editor(loaded, user_id) else Role.VIEWER


def is_editor(loaded: LoadedMatch, user_id: UUID) -> bool:
    """Whether they may add to the match's group."""
    return loaded.group_role_of(user_id) in EDITORS


def has_lapsed(loaded: LoadedMatch, user_id: UUID) -> bool:
    """Whether any say that they had in a group's match has gone with their place in that group."""
    own = loaded.membership_of(user_id)
    # A seat, and hosting, outlast the row that is marked: they can drop that, and come to watch.
    looks_on = loaded.match.kind == Kind.GAME and own.role in (None, Role.SPECTATOR)
    return (
        bool(loaded.match.group_id) and (own.lapsed or looks_on) and not is_editor(loaded, user_id)
    )


def require_not_lapsed(loaded: LoadedMatch, user_id: UUID) -> None:
    """They may play a game out, but have no more say in who comes to it."""
    if has_lapsed(loaded, user_id):
        raise Problem(Code.FORBIDDEN, _("Only a member of this game's group can do that."))


def may(loaded: LoadedMatch, user_id: UUID, right: Right) -> bool:
    role = role_of(loaded, user_id)
    owns, scores = role == Role.OWNER, role in SCORERS and loaded.match.kind == Kind.SCORECARD
    if right == Right.EDIT:
        return scores and not _is_kept_from(loaded, user_id)
    if right == Right.MANAGE:
        return scores and (owns or _stands_in_for_owner(loaded, user_id))
    if right == Right.PUBLISH:
        return role in (*SCORERS, Role.PLAYER) and not has_lapsed(loaded, user_id)
    if right == Right.TAKE_OUT:
        has_a_say = bool(loaded.match.group_id) and (owns or is_editor(loaded, user_id))
        return has_a_say and not _is_kept_from(loaded, user_id)
    return {
        Right.SEE: bool(role),
        Right.PLAY: role == Role.PLAYER,
        Right.REMATCH: scores,
        Right.DELETE: owns,
        Right.BRING_IN: owns or role == Role.PLAYER,
    }[right]


def require(
    loaded: LoadedMatch | None, user_id: UUID, right: Right, path: Path = ()
) -> LoadedMatch:
    """404 for someone who may not even see it. `path` is where a body names the match."""
    if not loaded or not role_of(loaded, user_id):
        raise Problem.not_found()
    if not may(loaded, user_id, right):
        detail = _refusal(loaded, user_id, right)
        if path:
            raise Problem.at(path, "forbidden", detail, Code.FORBIDDEN)
        raise Problem(Code.FORBIDDEN, detail)
    return loaded


def present_rights(loaded: LoadedMatch, user_id: UUID) -> Json:
    return {right.value: may(loaded, user_id, right) for right in SHOWN}


def codes_for(
    loaded: LoadedMatch, user_id: UUID, hosts: bool = False
) -> tuple[str | None, str | None]:
    """The codes to write and to read, where they may pass them on."""
    match, own = loaded.match, loaded.membership_of(user_id)
    # Not one who scores through its group: the code would outlast their leaving it.
    writes = (hosts or own.role in (*SCORERS, Role.PLAYER)) and not has_lapsed(loaded, user_id)
    has_left = match.group_id and own.lapsed and not loaded.group_role_of(user_id)
    return match.write_code if writes else None, None if has_left else match.read_code


def _stands_in_for_owner(loaded: LoadedMatch, user_id: UUID) -> bool:
    return not loaded.owner and loaded.group_role_of(user_id) == GroupRole.OWNER


def _is_kept_from(loaded: LoadedMatch, user_id: UUID) -> bool:
    """By a group's owner, who keeps old results to themselves."""
    match = loaded.match
    if not match.finished_at or timezone.now() < match.finished_at + TIME_TO_CORRECT:
        return False
    if not match.group or match.group.corrections == Corrections.MEMBERS:
        return False
    # Then someone else brought it in, and its owner never agreed to that group's rule.
    outside_owner = loaded.own_role_of(user_id) == Role.OWNER and not is_editor(loaded, user_id)
    return not outside_owner and loaded.group_role_of(user_id) != GroupRole.OWNER


def _refusal(loaded: LoadedMatch, user_id: UUID, right: Right) -> str:
    if right == Right.PLAY:
        return _("You are watching this game. Only its players can do that.")
    if right in (Right.MANAGE, Right.DELETE):
        return _("Only the owner of this scorecard can do that.")
    if right == Right.PUBLISH:
        return _("Only those who play or score this match can change its public link.")
    if right == Right.BRING_IN:
        if owner := loaded.owner:
            detail = _("Only its owner can bring this scorecard into a group. Ask %(name)s.")
            return detail % {"name": owner.user.name}
        return _("You can bring in only a scorecard that you own, or a game that you played.")
    if right == Right.TAKE_OUT and not is_editor(loaded, user_id):
        return _("You can only view this group. Ask for a member's link to change it.")
    if right != Right.TAKE_OUT and role_of(loaded, user_id) not in SCORERS:
        return _("You can only view this scorecard. Ask for the scorer's code to change it.")
    return _("This match finished over a day ago, so only the group's owner can change it.")
