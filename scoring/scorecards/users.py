"""What becomes of a deleted user's scorecards and past games, of which there can be thousands."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from scoring.matches import access, bulk
from scoring.matches.audit import snapshots
from scoring.matches.discarding import discard
from scoring.models import Kind, Match, Member, PublicLink, Role, Seat, Status
from yaniv_api.accounts.models import User


def only_theirs(user: User) -> QuerySet[Match]:
    return Match.objects.filter(~Q(_has_others(user)), members__user=user, group=None)


def withdraw(user: User) -> None:
    """Under all their locks, just before the user goes, and with them their roles and claims."""
    discard(only_theirs(user))
    own = Match.objects.filter(members__user=user)
    # Nobody is following the rest, and an event for each would take most of the time.
    followed = own.filter(Q(_has_others(user)) | ~Q(status=Status.FINISHED))
    _pass_on(followed.filter(pk__in=user.memberships.filter(role=Role.OWNER).values("match")), user)
    claims = Seat.objects.filter(user=user, match__in=followed, match__kind=Kind.SCORECARD)
    for number in set(claims.values_list("number", flat=True)):
        released = Match.objects.filter(pk__in=claims.filter(number=number).values("match"))
        bulk.emit(released, "seat_released", {"seat": number, "user_id": str(user.pk)})
    bulk.emit(followed, "member_removed", {"user_id": str(user.pk)})
    could_publish = user.memberships.exclude(role__in=(Role.VIEWER, Role.SPECTATOR))
    PublicLink.objects.filter(maker=None, match__in=could_publish.values("match")).delete()


def _has_others(user: User) -> Exists:
    return Exists(Member.objects.filter(match=OuterRef("pk")).exclude(user=user))


def _pass_on(owned: QuerySet[Match], user: User) -> None:
    heirs = access.heirs_of(owned, user.pk)
    for heir in User.objects.filter(pk__in=heirs.values("user")):
        theirs = Match.objects.filter(pk__in=heirs.filter(user=heir).values("match"))
        # Nobody else can undo their import.
        bulk.emit(theirs, "member_changed", snapshots.of_member(heir, Role.OWNER), import_id=None)
    heirs.update(role=Role.OWNER, in_history=True, lapsed=False)
