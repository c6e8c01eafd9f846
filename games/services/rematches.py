"""Playing again. A rematch seats people who have not asked for it, as absent until they come."""

from uuid import UUID

from django.utils.translation import gettext as _

from games.models import Block, Game, RematchRefusal
from games.services import hosting, lobby
from games.services.seating import sit
from scoring.matches import access, membership
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import lock
from scoring.models import Match, Member, Role, Seat, Status
from scoring.people.naming import present_names
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def ask(loaded: LoadedMatch, user: User) -> LoadedMatch:
    """Everyone who asks gets the same one, so that two phones cannot split the table."""
    hosting.require_player_or_host(loaded, user.pk)
    loaded.require_finished()
    if again := lock(loaded.match.rematch_id) if loaded.match.rematch_id else None:
        shut_out = again.match.group_id and access.has_lapsed(loaded, user.pk)
        _come_to(again, user, plays=bool(loaded.seat_of(user.pk)) and not shut_out)
    else:
        again = _open(loaded, user)
    loaded.match.game.refusals.filter(user=user).delete()
    return again


def note_refusal(loaded: LoadedMatch, user_id: UUID) -> None:
    """If this lobby is a rematch and is closed, the next rematch must leave them in peace."""
    if loaded.match.status == Status.WAITING:
        earlier = Match.objects.filter(rematch=loaded.id)
        locks.hold(earlier)
        for game_id in earlier.values_list("pk", flat=True):
            RematchRefusal.objects.get_or_create(game_id=game_id, user_id=user_id)


def _come_to(again: LoadedMatch, user: User, plays: bool) -> None:
    can_return = plays and again.match.status == Status.WAITING
    if not again.seat_of(user.pk) and not (can_return and not lobby.was_removed(again, user.pk)):
        if not access.role_of(again, user.pk):
            raise Problem(
                Code.FORBIDDEN, _("There is already a rematch. Ask for its code to join.")
            )
        return
    lobby.take_seat(again, user)


def _open(loaded: LoadedMatch, user: User) -> LoadedMatch:
    """A new lobby with everyone in their old order."""
    lobby.require_room_for_a_game(user)
    group_id, members = access.plan_rematch(loaded, user.pk)
    members = _willing(loaded, members, user)
    users = {member.user_id for member in members}
    kept = [seat for seat in loaded.seats if seat.user_id in users or seat.bot]
    options = {name: getattr(loaded.match.game, name) for name in Game.OPTIONS}
    if own := loaded.seat_of(user.pk):
        options["host_seat"] = kept.index(own)
    else:
        options |= {"host_seat": None, "organiser": user}
    again = lobby.open_table(
        loaded.rules, group_id, loaded.match.title, loaded.match.stake, **options
    )
    for member in members:
        plays, came = loaded.seat_of(member.user_id), member.user_id == user.pk
        role = Role.PLAYER if plays else Role.SPECTATOR
        lapsed = access.has_lapsed(loaded, member.user_id) if plays else member.lapsed
        membership.add_member(again, member.user, role, in_history=came, lapsed=lapsed)
    programs = set(User.objects.filter(pk__in=users, is_bot=True).values_list("pk", flat=True))
    seats = [_same_player(seat, group_id, user, seat.user_id in programs) for seat in kept]
    for seat, name in zip(seats, present_names(kept, loaded.match), strict=True):
        seat.name = name
    sit(again, seats)
    membership.link_rematch(loaded, again)
    lobby.deal_if_ready(again)
    return again


def _willing(loaded: LoadedMatch, members: list[Member], asker: User) -> list[Member]:
    """Not someone who has said no: by leaving its lobby, resigning unplayed, or blocking."""
    unwilling = {
        *loaded.match.game.refusals.values_list("user", flat=True),
        *(seat.user_id for seat in loaded.seats if seat.absent and seat.out_reason == "left"),
        *Block.objects.filter(sender=asker).values_list("user", flat=True),
    } - {asker.pk}
    return [member for member in members if member.user_id not in unwilling]


def _same_player(seat: Seat, group_id: UUID | None, asker: User, user_is_bot: bool) -> Seat:
    return Seat(
        user_id=seat.user_id,
        bot=seat.bot,
        user_is_bot=user_is_bot,
        person_id=group_id and seat.person_id,
        absent=seat.user_id not in (None, asker.pk),
    )
