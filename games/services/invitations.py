"""Offering someone a seat. An invitation lasts as long as its lobby."""

from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.models import Invitation
from games.services import blocking, limits
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.models import Person
from scoring.people.roster import Roster
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.live.notifications import announce_to
from yaniv_api.core.text import fold


class Invitee(NamedTuple):
    key: str
    name: str
    user_ids: list[UUID]


def account_named(username: str) -> Invitee:
    user = User.objects.filter(username=fold(username), is_active=True).first()
    if not user:
        detail = _("No account has this username.")
        raise Problem.at(["username"], "unknown_username", detail, Code.NOT_FOUND)
    return Invitee(f"user:{user.pk}", str(user.username), [user.pk])


def person_known_to(sender: User, person_id: UUID) -> Invitee:
    """The members, but no viewer, who say "that's me" of a person in a group of the sender's."""
    found = Person.objects.filter(pk=person_id, group__members__user=sender).first()
    if not found:
        raise Problem.at(["person"], "unknown_person", _("That person is not on this roster."))
    roster = Roster(found.group)
    person = roster.counts_as(found)
    same = [each for each in roster.people.values() if roster.counts_as(each) == person]
    claims = found.group.members.filter(person__in=same, role__in=access.EDITORS)
    user_ids = list(claims.values_list("user", flat=True))
    if not user_ids:
        detail = _("%(name)s has not joined the group yet. Send them the table's link.")
        raise Problem.at(["person"], "unclaimed_person", detail % {"name": person.name})
    return Invitee(person.player_key, person.name, user_ids)


def send(loaded: LoadedMatch, sender: User, invitee: Invitee) -> Invitation | None:
    """None for a repeat, which troubles nobody. The sender cannot tell if they are blocked."""
    game = loaded.match.game
    access.require_not_lapsed(loaded, sender.pk)
    if not (user_ids := locks.users(keep=invitee.user_ids)):
        raise Problem.not_found()
    if any(loaded.seat_of(each) for each in invitee.user_ids):
        detail = _("%(name)s is already at this table.") % {"name": invitee.name}
        raise Problem(Code.ALREADY_SEATED, detail)
    earlier = game.invitations.filter(invitee=invitee.key)
    # They came, and have gone again.
    earlier.exclude(accepted_by=None).delete()
    if earlier.exists():
        return None
    limits.count_change(game)
    invitation = game.invitations.create(sender=sender, invitee=invitee.key, name=invitee.name)
    recipients = blocking.willing(user_ids, sender)
    invitation.recipients.add(*recipients)
    announce_to(*(each.pk for each in recipients))
    loaded.emit("invitations_changed", {})
    return invitation


def pending_for(user_id: UUID) -> QuerySet[Invitation]:
    return Invitation.objects.filter(recipients=user_id, declined=False)


def pending_for_each(user_ids: Collection[UUID]) -> set[tuple[UUID, UUID]]:
    """Pairs of a user's id and an invitation's."""
    pending = Invitation.objects.filter(recipients__in=user_ids, declined=False)
    return set(pending.values_list("recipients", "pk"))


def unanswered_or_declined(loaded: LoadedMatch) -> QuerySet[Invitation]:
    return Invitation.objects.filter(game=loaded.id, accepted_by=None)


def find(user_id: UUID, invitation_id: UUID) -> Invitation:
    """One that they have accepted is still found, while they keep the seat."""
    theirs = Q(recipients=user_id) | Q(accepted_by=user_id, game__match__seats__user=user_id)
    invitation = Invitation.objects.filter(theirs, pk=invitation_id).first()
    if not invitation:
        raise Problem(Code.NOT_FOUND, _("This invitation is no longer open."))
    return invitation


def decline(loaded: LoadedMatch, user: User, invitation_id: UUID, block: bool = False) -> None:
    invitation = find(user.pk, invitation_id)
    if not invitation.declined and not invitation.accepted_by_id:
        invitation.declined = True
        invitation.save(update_fields=["declined"])
        announce_to(*invitation.recipients.values_list("pk", flat=True))
        loaded.emit("invitations_changed", {})
    if block:
        blocking.block(user, invitation.sender_id)


def settle(loaded: LoadedMatch, user: User) -> None:
    """They have sat down, by whatever way."""
    theirs = Q(recipients=user) | Q(invitee=f"user:{user.pk}")
    for invitation in unanswered_or_declined(loaded).filter(theirs).distinct():
        announce_to(*invitation.recipients.values_list("pk", flat=True))
        invitation.recipients.clear()
        invitation.accepted_by, invitation.declined = user, False
        invitation.save(update_fields=["accepted_by", "declined"])
        loaded.emit("invitations_changed", {})


def withdraw(loaded: LoadedMatch, sender_id: UUID) -> None:
    """Someone who has gone can no longer offer a seat."""
    if _delete(unanswered_or_declined(loaded).filter(sender=sender_id)):
        loaded.emit("invitations_changed", {})


def expire(loaded: LoadedMatch) -> None:
    _delete(unanswered_or_declined(loaded))


def _delete(invitations: QuerySet[Invitation]) -> bool:
    recipients = set(invitations.values_list("recipients", flat=True))
    if recipients:
        invitations.delete()
        announce_to(*filter(None, recipients))
    return bool(recipients)
