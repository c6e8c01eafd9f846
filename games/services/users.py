"""What becomes of a user's tables and invitations when the user changes, merges or goes."""

from uuid import UUID

from django.db.models import Q, QuerySet

from games.models import Block, Invitation, InvitationSetting, RematchRefusal
from games.services import hosting, leaving
from scoring.matches.locking import changing
from scoring.models import Kind, Match, Seat
from yaniv_api.accounts.models import User
from yaniv_api.core.live.notifications import announce_to


def others_tied_to(user: User) -> set[UUID]:
    """Those with whom they share a block, which either one's going removes."""
    pairs = Block.objects.filter(Q(user=user) | Q(sender=user)).values_list("user", "sender")
    return {each for pair in pairs for each in pair} - {user.pk}


def matches_tied_to(user: User) -> list[QuerySet[Match]]:
    """The games that name them other than as a member or a seat."""
    names = ("sender", "recipients", "accepted_by")
    lookups = ["game__refusals__user", *(f"game__invitations__{name}" for name in names)]
    return [
        *(Match.objects.filter(**{lookup: user}) for lookup in lookups),
        Match.objects.filter(game__invitations__invitee=f"user:{user.pk}"),
    ]


def hand_over(guest: User, account: User) -> None:
    """Call it under the locks of the guest's matches. The account keeps its own setting."""
    for match_id in list(guest.organised_games.values_list("pk", flat=True)):
        with changing(match_id) as loaded:
            assert loaded
            if seat := loaded.seat_of(account.pk):
                hosting.pass_to(loaded, seat)
            else:
                loaded.match.game.organiser = account
                loaded.emit("host_changed", {"seat": None})
    account.invitations.add(*guest.invitations.all())
    guest.sent_invitations.update(sender=account)
    guest.accepted_invitations.update(accepted_by=account)
    refused = guest.rematch_refusals.values_list("game", flat=True)
    refusals = [RematchRefusal(game_id=game_id, user=account) for game_id in refused]
    RematchRefusal.objects.bulk_create(refusals, ignore_conflicts=True)
    # Both ways, so that signing in neither loses a block nor escapes one.
    blocks = [
        *(Block(user=account, sender_id=each.sender_id) for each in guest.blocks.all()),
        *(Block(user_id=each.user_id, sender=account) for each in guest.blocked_by.all()),
    ]
    Block.objects.bulk_create(
        [b for b in blocks if b.user_id != b.sender_id], ignore_conflicts=True
    )
    if setting := InvitationSetting.objects.filter(user=guest).first():
        defaults = {"accept_from": setting.accept_from}
        InvitationSetting.objects.get_or_create(user=account, defaults=defaults)
    announce_to(account.pk)
    mark_seats(guest.pk, account.is_bot)


def withdraw(user: User) -> None:
    """The tables that they organise pass to a player, and no lobby keeps their username."""
    Invitation.objects.filter(invitee=f"user:{user.pk}").delete()
    for match_id in list(user.organised_games.values_list("pk", flat=True)):
        with changing(match_id) as loaded:
            assert loaded
            leaving.stop_organising(loaded, user.pk)


def mark_seats(user_id: UUID, is_bot: bool) -> None:
    """A finished game keeps the mark that it was played under."""
    outdated = Seat.objects.filter(
        user=user_id, match__kind=Kind.GAME, match__origin_id=None, match__finished_at=None
    ).exclude(user_is_bot=is_bot)
    for match_id in list(outdated.order_by("match_id").values_list("match", flat=True)):
        with changing(match_id) as loaded:
            if loaded and (seat := loaded.seat_of(user_id)):
                seat.user_is_bot = is_bot
                seat.save(update_fields=["user_is_bot"])
                loaded.emit("player_marked", {"seat": seat.number, "is_bot": is_bot})
