"""What becomes of a user's matches when the user is merged into another, or deleted."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.notifications import outbox
from games.services import leaving, playing, seating
from games.services import users as games
from scoring.groups import users as groups
from scoring.matches import access, membership
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import changing
from scoring.models import Group, GroupMember, Kind, Match, Role, Status
from scoring.scorecards import sharing
from scoring.scorecards import users as scorecards
from yaniv_api.accounts.models import User
from yaniv_api.accounts.tokens import revoke
from yaniv_api.core.db import locks
from yaniv_api.core.models import IdempotencyKey


def merge_guest(guest: User, account: User) -> None:
    """Within the write that signs the account in."""
    # They may have gone, or registered, since their token was read.
    if not _lock_everything_of(guest, account) or not User.objects.get(pk=guest.pk).is_guest:
        return
    games.hand_over(guest, account)
    guest.public_links.update(maker=account)
    guest.changes.update(by=account)
    shared = guest.memberships.filter(match__members__user=account)
    for match_id, role, lapsed in list(shared.values_list("match", "role", "lapsed")):
        with changing(match_id) as loaded:
            assert loaded
            membership.grant(loaded, account, Role(role), lapsed)
            _step_aside(loaded, guest.pk, account.pk)
    # Or a process's copy of a game would still seat the guest.
    Match.objects.filter(members__user=guest, status=Status.PLAYING).update(
        updated_at=timezone.now()
    )
    guest.memberships.update(user=account)
    _labelled_by(guest).update(labelled_by=account.pk, updated_at=timezone.now())
    # A seat stays its user's after they take the match out of their history.
    guest.seats.filter(match__seats__user=account).update(user=None)
    guest.seats.update(user=account)
    groups.hand_over(guest, account)
    outbox.look_again(account.pk)
    # So that what the phone retries after signing in still happens once.
    keys = IdempotencyKey.objects
    keys.filter(user=guest).exclude(key__in=keys.filter(user=account).values("key")).update(
        user=account
    )
    _erase(guest)


def delete_user(user: User) -> None:
    locks.run(lambda: _delete(user))


def _delete(user: User) -> None:
    if not _lock_everything_of(user):
        return
    user.seats.update(former_user=user.pk)
    _labelled_by(user).update(labelled_by=None, external_id="")
    groups.withdraw(user)
    games.withdraw(user)
    under_way = Q(kind=Kind.GAME, origin_id=None) & ~Q(status=Status.FINISHED)
    scorecards.only_theirs(user).filter(under_way).delete()
    for match_id in list(
        Match.objects.filter(under_way, members__user=user).values_list("pk", flat=True)
    ):
        with changing(match_id) as loaded:
            assert loaded
            _withdraw(loaded, user.pk)
    scorecards.withdraw(user)
    _erase(user)


def _lock_everything_of(user: User, *others: User) -> bool:
    """All that names them, or may go with them. False if any of these users has gone."""
    ids = {each.pk for each in others}
    if not locks.users(change=[user.pk], keep=ids | games.others_tied_to(user)) >= {user.pk, *ids}:
        return False
    locks.users(keep=games.others_tied_to(user))  # Any that came while it waited.
    fellows = GroupMember.objects.exclude(user=user)
    alone_in = Group.objects.filter(members__user=user).exclude(members__in=fellows)
    may_go = [Match.objects.filter(members__user=user), Match.objects.filter(group__in=alone_in)]
    locks.hold(
        *may_go,
        *(Match.objects.filter(rematch__in=matches) for matches in may_go),
        Match.objects.filter(seats__user=user),
        Match.objects.filter(changes__by=user),
        _labelled_by(user),
        *access.matches_with_links(user.pk),
        *games.matches_tied_to(user),
        Group.objects.filter(members__user=user),
        Group.objects.filter(changes__by=user),
    )
    return True


def _labelled_by(user: User) -> QuerySet[Match]:
    return Match.objects.filter(labelled_by=user.pk)


def _step_aside(loaded: LoadedMatch, guest_id: UUID, account_id: UUID) -> None:
    seat = loaded.seat_of(guest_id)
    if seat and not loaded.seat_of(account_id):
        seat.user_id = account_id
        seat.save(update_fields=["user"])
    _withdraw(loaded, guest_id)


def _withdraw(loaded: LoadedMatch, user_id: UUID) -> None:
    """Take someone off a match, leaving its record whole and no game waiting for them."""
    seat, status = loaded.seat_of(user_id), loaded.match.status
    if not (seat and loaded.is_live(Kind.GAME)):
        sharing.remove_member(loaded, user_id)
    elif status == Status.WAITING:
        leaving.leave(loaded, user_id)
    else:
        if status == Status.PLAYING and not seat.out_reason:
            playing.resign(loaded, user_id)
        seating.disown(loaded, seat)
        membership.remove(loaded, user_id)


def _erase(user: User) -> None:
    revoke(user.tokens.all())
    User.objects.filter(pk=user.pk).delete()
