"""Stopping unwanted invitations: one sender's, strangers', or all."""

from collections.abc import Collection
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from games.models import AcceptFrom, Invitation, InvitationSetting
from games.services import limits
from scoring.models import GroupMember, Match
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.live.notifications import announce_to


def accept_from(user: User) -> str:
    setting = InvitationSetting.objects.filter(user=user).first()
    return setting.accept_from if setting else AcceptFrom.EVERYONE


def set_accept_from(user: User, choice: str) -> None:
    """It applies to the invitations that are waiting, too."""
    InvitationSetting.objects.update_or_create(user=user, defaults={"accept_from": choice})
    if choice == AcceptFrom.NOBODY:
        _hide(user, user.invitations.all())
    elif choice == AcceptFrom.GROUPS:
        _hide(user, user.invitations.exclude(_shares_a_group(user, "sender")))


def block(user: User, sender_id: UUID) -> None:
    if settings.RATE_LIMITS and user.blocks.count() >= limits.MAX_BLOCKED:
        detail = _("You have blocked %(most)s senders. Stop all invitations instead.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": limits.MAX_BLOCKED})
    if locks.users(keep=[sender_id]):
        user.blocks.get_or_create(sender_id=sender_id)
    _hide(user, user.invitations.filter(sender=sender_id))


def unblock(user: User, sender_id: UUID) -> None:
    user.blocks.filter(sender=sender_id).delete()


def willing(user_ids: Collection[UUID], sender: User) -> list[User]:
    """Those of them whom this sender's invitations reach."""
    choice = "invitation_setting__accept_from"
    strangers = Q(**{choice: AcceptFrom.GROUPS}) & ~Q(_shares_a_group(sender, "pk"))
    asked = User.objects.filter(pk__in=user_ids)
    closed = asked.filter(Q(blocks__sender=sender) | Q(**{choice: AcceptFrom.NOBODY}) | strangers)
    return list(asked.exclude(pk__in=closed))


def _shares_a_group(user: User, other_column: str) -> Exists:
    theirs = GroupMember.objects.filter(user=OuterRef(other_column))
    return Exists(theirs.filter(group__members__user=user))


def _hide(user: User, invitations: QuerySet[Invitation]) -> None:
    """No lobby's view changes, so that the senders cannot tell."""
    locks.hold(Match.objects.filter(game__invitations__in=invitations))
    user.invitations.remove(*invitations)
    announce_to(user.pk)
