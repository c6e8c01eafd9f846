"""Who may see a match, for either kind."""

from uuid import UUID

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _

from scoring.models import Kind, Match, Member, Role
from scoring.table import Table
from scoring.writing import lock
from yaniv_api.accounts.models import User
from yaniv_api.core import limits
from yaniv_api.core.codes import new_code
from yaniv_api.core.error_codes import Code
from yaniv_api.core.live.notifications import announce_to
from yaniv_api.core.problems import Problem

MAX_MEMBERS = 200
ROLES_BY_CODE = {
    Kind.SCORECARD: (Role.SCORER, Role.VIEWER),
    Kind.GAME: (Role.PLAYER, Role.SPECTATOR),
}


def find_by_code(kind: Kind, code: str, user: User, address: str) -> UUID:
    with limits.CODES_BY_USER.on_failure(user.pk), limits.CODES_BY_ADDRESS.on_failure(address):
        matches = Match.objects.filter(Q(write_code=code) | Q(read_code=code), kind=kind)
        match_id = matches.values_list("id", flat=True).first()
        if not match_id:
            raise _unknown_code()
    return match_id


def role_for_code(table: Table, code: str) -> Role:
    """Asked under the lock, since the codes may have changed after the match was found."""
    match = table.match
    codes = (match.write_code, match.read_code)
    if code not in codes:
        raise _unknown_code()
    return ROLES_BY_CODE[Kind(match.kind)][codes.index(code)]


def add_member(table: Table, user: User, role: Role, in_history: bool = True) -> None:
    match = table.match
    Member.objects.create(
        match=match, user=user, role=role, played_at=match.played_at, in_history=in_history
    )
    table.change_role(user.pk, role)
    if match.kind == Kind.GAME:
        announce_to(user.pk)


def grant(table: Table, user: User, role: Role) -> None:
    """Make someone a member, or raise their role. It never lowers one."""
    held = table.own_role_of(user.pk)
    if held and not role.outranks(held):
        return
    if held:
        table.match.members.filter(user=user).update(role=role, in_history=True)
        table.change_role(user.pk, role)
    else:
        _require_room(table)
        add_member(table, user, role)
    data = {"user_id": str(user.pk), "name": user.name, "role": role}
    table.emit("member_changed" if held else "member_joined", data)


def remove(table: Table, user_id: UUID) -> None:
    table.match.members.filter(user=user_id).delete()
    table.change_role(user_id, None)
    table.emit("member_removed", {"user_id": str(user_id)})


def replace_codes(table: Table) -> None:
    table.match.write_code, table.match.read_code = new_code(), new_code()
    table.emit("codes_changed", {})


def existing_rematch(table: Table, user_id: UUID) -> Table | None:
    """Everyone who asks gets the same one, so that two phones cannot split the table."""
    rematch = lock(table.match.rematch_id) if table.match.rematch_id else None
    if rematch and not rematch.role_of(user_id):
        raise Problem(Code.FORBIDDEN, _("There is already a rematch. Ask for its code to join."))
    return rematch


def link_rematch(table: Table, rematch: Table) -> None:
    table.match.rematch = rematch.match
    table.emit("rematch_created", {"rematch_id": str(rematch.id)})


def _require_room(table: Table) -> None:
    if settings.RATE_LIMITS and table.match.members.count() >= MAX_MEMBERS:
        detail = _("A match has at most %(most)s members.") % {"most": MAX_MEMBERS}
        raise Problem(Code.LIMIT_REACHED, detail)


def _unknown_code() -> Problem:
    detail = _("No match has this code. Check it, or ask for a new one.")
    return Problem.at(["code"], "unknown_code", detail, Code.UNKNOWN_CODE)
