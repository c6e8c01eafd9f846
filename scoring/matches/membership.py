"""Joining a match of either kind, and leaving it."""

from uuid import UUID

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _

from scoring.matches import access
from scoring.matches.audit import log, snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import lock
from scoring.models import ChangeType, Kind, Match, Member, PublicLink, Role
from yaniv_api.accounts.models import User
from yaniv_api.core.codes import new_code
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http import limits
from yaniv_api.core.live.notifications import announce_to

MAX_MEMBERS = 200
ROLES_BY_CODE = {
    Kind.SCORECARD: (Role.SCORER, Role.VIEWER),
    Kind.GAME: (Role.PLAYER, Role.SPECTATOR),
}


def find_by_code(kind: Kind, code: str, user: User, address: str) -> UUID:
    with limits.CODES_BY_USER.on_failure(user.pk), limits.CODES_BY_ADDRESS.on_failure(address):
        matches = Match.objects.filter(Q(write_code=code) | Q(read_code=code), kind=kind)
        match_id = matches.filter(hidden_by=None).values_list("id", flat=True).first()
        if not match_id:
            raise _unknown_code()
    return match_id


def role_for_code(loaded: LoadedMatch, code: str) -> Role:
    """Asked under the lock, since the codes may have changed after the match was found."""
    match = loaded.match
    codes = (match.write_code, match.read_code)
    if code not in codes:
        raise _unknown_code()
    return ROLES_BY_CODE[Kind(match.kind)][codes.index(code)]


def add_member(loaded: LoadedMatch, user: User, role: Role, **flags: bool) -> None:
    match = loaded.match
    Member.objects.create(match=match, user=user, role=role, played_at=match.played_at, **flags)
    loaded.change_role(user.pk, role)
    match.subscribed = None
    if match.kind == Kind.GAME:
        announce_to(user.pk)


def grant(loaded: LoadedMatch, user: User, role: Role, lapsed: bool = False) -> None:
    """Make someone a member, or raise their role. It never lowers one."""
    held = loaded.own_role_of(user.pk)
    if held and not role.outranks(held):
        return
    if held:
        loaded.match.members.filter(user=user).update(role=role, in_history=True, lapsed=lapsed)
        loaded.change_role(user.pk, role)
    else:
        _require_room(loaded)
        add_member(loaded, user, role)
    type = ChangeType.MEMBER_CHANGED if held else ChangeType.MEMBER_JOINED
    after = snapshots.of_member(user, role)
    loaded.emit(type, after)
    log.note(loaded, type, snapshots.of_member(user, held) if held else None, after)


def make_spectator(loaded: LoadedMatch, user: User) -> None:
    """Of a player who has lost their seat."""
    loaded.match.members.filter(user=user).update(role=Role.SPECTATOR)
    loaded.change_role(user.pk, Role.SPECTATOR)
    access.end_links(PublicLink.objects.filter(match=loaded.id, maker=user))
    loaded.emit("member_changed", snapshots.of_member(user, Role.SPECTATOR))


def remove(loaded: LoadedMatch, user_id: UUID) -> None:
    for member in loaded.members:
        if member.user_id == user_id:
            log.note(
                loaded, ChangeType.MEMBER_REMOVED, snapshots.of_member(member.user, member.role)
            )
    could_publish = access.may(loaded, user_id, access.Right.PUBLISH)
    loaded.match.members.filter(user=user_id).delete()
    loaded.change_role(user_id, None)
    if could_publish and not access.may(loaded, user_id, access.Right.PUBLISH):
        access.end_links(PublicLink.objects.filter(match=loaded.id))
    loaded.emit("member_removed", {"user_id": str(user_id)})


def replace_codes(loaded: LoadedMatch, readers_too: bool = True) -> None:
    loaded.match.write_code = new_code()
    if readers_too:
        loaded.match.read_code = new_code()
    loaded.emit("codes_changed", {})
    log.note(loaded, ChangeType.CODES_CHANGED)


def existing_rematch(loaded: LoadedMatch, user_id: UUID) -> LoadedMatch | None:
    """Everyone who asks gets the same one, so that two phones cannot split the table."""
    rematch = lock(loaded.match.rematch_id) if loaded.match.rematch_id else None
    if rematch and not access.role_of(rematch, user_id):
        raise Problem(Code.FORBIDDEN, _("There is already a rematch. Ask for its code to join."))
    return rematch


def link_rematch(loaded: LoadedMatch, rematch: LoadedMatch) -> None:
    loaded.match.rematch = rematch.match
    rematch.match.label(loaded.match.labelled_by, loaded.match.external_id)
    data = {"rematch_id": str(rematch.id)}
    loaded.emit("rematch_created", data)
    log.note(loaded, ChangeType.REMATCH_CREATED, after=data)


def _require_room(loaded: LoadedMatch) -> None:
    if settings.RATE_LIMITS and loaded.match.members.count() >= MAX_MEMBERS:
        detail = _("A match has at most %(most)s members.") % {"most": MAX_MEMBERS}
        raise Problem(Code.LIMIT_REACHED, detail)


def _unknown_code() -> Problem:
    detail = _("No match has this code. Check it, or ask for a new one.")
    return Problem.at(["code"], "unknown_code", detail, Code.UNKNOWN_CODE)
