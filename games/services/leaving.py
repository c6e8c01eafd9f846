"""Leaving a table, and being sent from it."""

from uuid import UUID

from django.utils.translation import gettext as _

from games.services import groups, hosting, invitations, lobby, rematches, seating
from scoring import membership
from scoring.models import Member, Role, Status
from scoring.table import Table
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


def remove_player(table: Table, user_id: UUID, number: int) -> None:
    hosting.require_player_or_host(table, user_id)
    seat = table.seat(number)
    if seat.user_id != user_id:
        hosting.require_host(table, user_id)
    lobby.require_lobby(table)
    if seat.user_id:
        invitations.withdraw(table, seat.user_id)
    if seat.user_id == user_id:
        rematches.note_refusal(table, user_id)
        seating.unseat(table, seat, "left")
        return
    if seat.user_id:
        _keep_out(table, seat.user_id)
    groups.stop_expecting(table, seat)
    seating.unseat(table, seat, "removed")


def remove_player_by_id(table: Table, user_id: UUID, player_id: UUID) -> None:
    """One who has gone already is no error, so that a double tap does no harm."""
    if seat := next((each for each in table.seats if each.uuid == player_id), None):
        remove_player(table, user_id, seat.number)
    else:
        hosting.require_host(table, user_id)


def spectators(table: Table) -> list[Member]:
    """But for the host, and those who see the game only through its group."""
    watching = (member for member in table.members if member.role == Role.SPECTATOR)
    return [member for member in watching if not hosting.is_host(table, member.user_id)]


def remove_spectator(table: Table, user_id: UUID, spectator_id: UUID) -> None:
    hosting.require_host(table, user_id)
    # After the end, the game is part of their history.
    table.require_unfinished()
    if any(member.user_id == spectator_id for member in spectators(table)):
        _keep_out(table, spectator_id)
        membership.remove(table, spectator_id)


def leave(table: Table, user_id: UUID) -> None:
    if seat := table.seat_of(user_id):
        remove_player(table, user_id, seat.number)
        return
    if not table.own_role_of(user_id):
        return
    if hosting.is_host(table, user_id):
        if table.match.status == Status.PLAYING and not hosting.heir(table):
            # Or it would count among nobody's open games.
            detail = _("Only bots play here, so you host this game until it ends.")
            raise Problem(Code.GAME_ALREADY_STARTED, detail)
        stop_organising(table, user_id)
    if table.match.pk:
        rematches.note_refusal(table, user_id)
        membership.remove(table, user_id)


def stop_organising(table: Table, user_id: UUID) -> None:
    invitations.withdraw(table, user_id)
    if heir := hosting.heir(table):
        hosting.pass_to(table, heir)
    elif table.match.status == Status.WAITING:
        seating.close(table)
    elif all(each.user_id == user_id for each in table.members) and not table.match.group_id:
        table.delete()
    else:
        table.match.game.organiser = None


def _keep_out(table: Table, user_id: UUID) -> None:
    # A player loses a seat, and so the code to one. Either code would let a spectator watch.
    membership.replace_codes(table, readers_too=not table.seat_of(user_id))
    game = table.match.game
    if table.match.status == Status.WAITING and not lobby.was_removed(table, user_id):
        game.removed = [*game.removed, str(user_id)]
