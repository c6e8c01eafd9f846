"""Who is in on a scorecard, and which seat is theirs."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring.matches import access, membership
from scoring.matches.audit import log
from scoring.matches.loaded import LoadedMatch
from scoring.models import ChangeType, Match, Role, Seat
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def join(loaded: LoadedMatch, user: User, code: str) -> None:
    membership.grant(loaded, user, membership.role_for_code(loaded, code))


def dismiss(loaded: LoadedMatch, user_id: UUID, by: UUID) -> None:
    if user_id != by:
        access.require(loaded, by, access.Right.MANAGE)
    role = loaded.own_role_of(user_id)
    if not role:
        raise Problem(Code.NOT_FOUND, _("That person is not a member of this scorecard."))
    if role == Role.OWNER:
        raise Problem(Code.OWNER_CANNOT_LEAVE, _("As the owner, you leave by deleting it."))
    remove_member(loaded, user_id)
    if user_id != by:
        membership.replace_codes(loaded)
    elif not loaded.members and not loaded.match.group_id:
        loaded.delete()


def remove_member(loaded: LoadedMatch, user_id: UUID) -> None:
    if seat := loaded.seat_of(user_id):
        _assign(loaded, seat, None)
    membership.remove(loaded, user_id)


def pass_on(loaded: LoadedMatch, user_id: UUID) -> None:
    """Before someone leaves."""
    if loaded.own_role_of(user_id) != Role.OWNER:
        return
    loaded.match.import_id = None  # Nobody else can undo their import.
    if heir := access.heirs_of(Match.objects.filter(pk=loaded.id), user_id).first():
        membership.grant(loaded, heir.user, Role.OWNER)


def take_seat(loaded: LoadedMatch, user: User, number: int) -> None:
    """A match that they saw only through its group thereby enters their own history."""
    membership.grant(loaded, user, Role.VIEWER)
    claim(loaded, user.pk, number)


def claim(loaded: LoadedMatch, user_id: UUID, number: int) -> None:
    seat, held = loaded.seat(number), loaded.seat_of(user_id)
    if seat is held:
        return
    if seat.user_id:
        detail = _("Someone else has already claimed %(name)s.") % {"name": seat.name}
        raise Problem(Code.SEAT_TAKEN, detail)
    if held:
        detail = _("You are already %(name)s in this match.") % {"name": held.name}
        raise Problem(Code.ALREADY_SEATED, detail)
    _assign(loaded, seat, user_id)


def release(loaded: LoadedMatch, user_id: UUID, number: int) -> None:
    seat = loaded.seat(number)
    if not seat.user_id:
        return
    if seat.user_id != user_id and not access.may(loaded, user_id, access.Right.MANAGE):
        raise Problem(Code.FORBIDDEN, _("Only the owner can release someone else's seat."))
    _assign(loaded, seat, None)


def _assign(loaded: LoadedMatch, seat: Seat, user_id: UUID | None) -> None:
    data = {"seat": seat.number, "user_id": str(user_id or seat.user_id)}
    seat.user_id, seat.former_user = user_id, None if user_id else seat.former_user
    seat.save(update_fields=["user", "former_user"])
    loaded.emit("seat_claimed" if user_id else "seat_released", data)
    if user_id:
        log.note(loaded, ChangeType.SEAT_CLAIMED, after=data)
    else:
        log.note(loaded, ChangeType.SEAT_RELEASED, before=data)
