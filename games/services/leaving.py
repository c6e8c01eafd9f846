"""Leaving a table, and being sent from it."""

from uuid import UUID

from django.utils.translation import gettext as _

from games.services import groups, hosting, invitations, lobby, rematches, seating
from scoring.matches import membership
from scoring.matches.loaded import LoadedMatch
from scoring.models import Member, Role, Status
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def remove_player(loaded: LoadedMatch, user_id: UUID, which: int | UUID) -> None:
    """By seat or by id. An id that has gone is no error, so that a double tap does no harm."""
    hosting.require_player_or_host(loaded, user_id)
    by_id = (each for each in loaded.seats if each.uuid == which)
    seat = loaded.seat(which) if isinstance(which, int) else next(by_id, None)
    if not seat or seat.user_id != user_id:
        hosting.require_host(loaded, user_id)
    if not seat:
        return
    lobby.require_lobby(loaded)
    if seat.user_id:
        invitations.withdraw(loaded, seat.user_id)
    if seat.user_id == user_id:
        rematches.note_refusal(loaded, user_id)
        seating.unseat(loaded, seat, "left")
        return
    if seat.user_id:
        _keep_out(loaded, seat.user_id)
    groups.stop_expecting(loaded, seat)
    seating.unseat(loaded, seat, "removed")


def spectators(loaded: LoadedMatch) -> list[Member]:
    """But for the host, and those who see the game only through its group."""
    watching = (member for member in loaded.members if member.role == Role.SPECTATOR)
    return [member for member in watching if not hosting.is_host(loaded, member.user_id)]


def remove_spectator(loaded: LoadedMatch, user_id: UUID, spectator_id: UUID) -> None:
    hosting.require_host(loaded, user_id)
    # After the end, the game is part of their history.
    loaded.require_unfinished()
    if any(member.user_id == spectator_id for member in spectators(loaded)):
        _keep_out(loaded, spectator_id)
        membership.remove(loaded, spectator_id)


def leave(loaded: LoadedMatch, user_id: UUID) -> None:
    if seat := loaded.seat_of(user_id):
        remove_player(loaded, user_id, seat.number)
        return
    if not loaded.own_role_of(user_id):
        return
    if hosting.is_host(loaded, user_id):
        if loaded.match.status == Status.PLAYING and not hosting.heir(loaded):
            # Or it would count among nobody's open games.
            detail = _("Only bots play here, so you host this game until it ends.")
            raise Problem(Code.GAME_ALREADY_STARTED, detail)
        stop_organising(loaded, user_id)
    if loaded.match.pk:
        rematches.note_refusal(loaded, user_id)
        membership.remove(loaded, user_id)


def stop_organising(loaded: LoadedMatch, user_id: UUID) -> None:
    invitations.withdraw(loaded, user_id)
    if heir := hosting.heir(loaded):
        hosting.pass_to(loaded, heir)
    elif loaded.match.status == Status.WAITING:
        seating.close(loaded)
    elif all(each.user_id == user_id for each in loaded.members) and not loaded.match.group_id:
        loaded.delete()
    else:
        loaded.match.game.organiser = None


def _keep_out(loaded: LoadedMatch, user_id: UUID) -> None:
    # A player loses a seat, and so the code to one. Either code would let a spectator watch.
    membership.replace_codes(loaded, readers_too=not loaded.seat_of(user_id))
    game = loaded.match.game
    if loaded.match.status == Status.WAITING and not lobby.was_removed(loaded, user_id):
        game.removed = [*game.removed, str(user_id)]
