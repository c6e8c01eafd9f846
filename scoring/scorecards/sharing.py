"""Who is in on a scorecard, and which seat is theirs."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring import access, membership
from scoring.changes import log
from scoring.changes.models import ChangeType
from scoring.models import Role, Seat
from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def join(table: Table, user: User, code: str) -> None:
    membership.grant(table, user, membership.role_for_code(table, code))


def dismiss(table: Table, user_id: UUID, by: UUID) -> None:
    if user_id != by:
        access.require(table, by, access.Right.MANAGE)
    role = table.own_role_of(user_id)
    if not role:
        raise Problem(Code.NOT_FOUND, _("That person is not a member of this scorecard."))
    if role == Role.OWNER:
        raise Problem(Code.OWNER_CANNOT_LEAVE, _("As the owner, you leave by deleting it."))
    remove_member(table, user_id)
    if user_id != by:
        membership.replace_codes(table)
    elif not table.members and not table.match.group_id:
        table.delete()


def remove_member(table: Table, user_id: UUID) -> None:
    if seat := table.seat_of(user_id):
        _assign(table, seat, None)
    membership.remove(table, user_id)


def owner_of(table: Table) -> UUID | None:
    return table.owner.user_id if table.owner else None


def pass_on(table: Table, user_id: UUID) -> None:
    """Before someone leaves."""
    if table.own_role_of(user_id) != Role.OWNER:
        return
    table.match.import_id = None  # Nobody else can undo their import.
    if heir := access.heir_of_scorecard(table, user_id):
        membership.grant(table, heir.user, Role.OWNER)


def take_seat(table: Table, user: User, number: int) -> None:
    """A match that they saw only through its group thereby enters their own history."""
    membership.grant(table, user, Role.VIEWER)
    claim(table, user.pk, number)


def claim(table: Table, user_id: UUID, number: int) -> None:
    seat, held = table.seat(number), table.seat_of(user_id)
    if seat is held:
        return
    if seat.user_id:
        detail = _("Someone else has already claimed %(name)s.") % {"name": seat.name}
        raise Problem(Code.SEAT_TAKEN, detail)
    if held:
        detail = _("You are already %(name)s in this match.") % {"name": held.name}
        raise Problem(Code.ALREADY_SEATED, detail)
    _assign(table, seat, user_id)


def release(table: Table, user_id: UUID, number: int) -> None:
    seat = table.seat(number)
    if not seat.user_id:
        return
    if seat.user_id != user_id and not access.may(table, user_id, access.Right.MANAGE):
        raise Problem(Code.FORBIDDEN, _("Only the owner can release someone else's seat."))
    _assign(table, seat, None)


def _assign(table: Table, seat: Seat, user_id: UUID | None) -> None:
    data = {"seat": seat.number, "user_id": str(user_id or seat.user_id)}
    seat.user_id = user_id
    seat.save(update_fields=["user"])
    table.emit("seat_claimed" if user_id else "seat_released", data)
    if user_id:
        log.note(table, ChangeType.SEAT_CLAIMED, after=data)
    else:
        log.note(table, ChangeType.SEAT_RELEASED, before=data)
