"""Making a table, filling it, and starting play."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import MAX_SEATS, decks_for
from games.models import Game
from games.services import groups, playing
from games.services.seating import bot_seat, sit, unseat
from scoring import membership
from scoring.groups.models import Group
from scoring.groups.seating import group_of_rematch
from scoring.models import Kind, Match, Role, Seat, Status
from scoring.rules import MIN_PLAYERS, Impossible, Rules
from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem

MAX_OPEN_GAMES = 100


def create(
    host: User,
    rules: Rules,
    bots: Sequence[str] = (),
    group: Group | None = None,
    person: UUID | None = None,
    **options: Any,
) -> Table:
    """In a group, `person` is the host's."""
    _require_room_for_a_game(host)
    decks_for(rules, 1 + len(bots))
    if rules.ending == "open" and not rules.max_rounds:
        detail = _("An online game with no limit needs a number of rounds.")
        raise Problem.at(["rules", "max_rounds"], "required", detail)
    table = _open(rules, group.id if group else None, **options)
    membership.add_member(table, host, Role.PLAYER)
    sit(table, [groups.seat_for(table, host, person), *map(bot_seat, bots)])
    return table


def rematch(table: Table, user: User) -> Table:
    """A new lobby with everyone in their old order."""
    if table.match.status != Status.FINISHED:
        raise Problem(Code.MATCH_NOT_FINISHED, _("This game is not over yet."))
    if existing := membership.existing_rematch(table, user.pk):
        return existing
    _require_room_for_a_game(user)
    # Not someone who has taken this game out of their history.
    members = {member.user_id for member in table.members}
    kept = [seat for seat in table.seats if seat.user_id in members or seat.bot]
    options = {name: getattr(table.match.game, name) for name in Game.OPTIONS}
    options["host_seat"] = [seat.user_id for seat in kept].index(user.pk)
    group_id = group_of_rematch(table.match, user.pk)
    again = _open(table.rules, group_id, **options)
    for member in table.members:
        membership.add_member(again, member.user, Role(member.role))
    sit(again, [_same_player(seat, group_id) for seat in kept])
    membership.link_rematch(table, again)
    return again


def join(table: Table, user: User, code: str) -> None:
    _admit(table, user, membership.role_for_code(table, code))


def take_expected_seat(table: Table, user: User) -> None:
    if not table.seat_of(user.pk) and not groups.is_expected(table, user.pk):
        raise Problem(Code.FORBIDDEN, _("No seat is kept for you. Ask the host for the code."))
    _admit(table, user, Role.PLAYER)


def add_bot(table: Table, user_id: UUID, level: str) -> None:
    require_host(table, user_id)
    _require_lobby(table)
    _require_free_seat(table)
    sit(table, [bot_seat(level)])


def start(table: Table, user_id: UUID) -> None:
    game, players = table.match.game, len(table.seats)
    if timezone.now() < game.away_at:
        require_host(table, user_id)
    _require_lobby(table)
    if players < MIN_PLAYERS:
        raise Problem(Code.NOT_ENOUGH_PLAYERS, _("A match needs at least two players."))
    decks = decks_for(table.rules, players)
    table.match.status = Status.PLAYING
    table.emit("game_started", {"decks": decks, "players": [s.as_event() for s in table.seats]})
    playing.begin_turn(table, playing.deal(table, decks, playing.shuffler.randrange(players)))


def remove_player(table: Table, user_id: UUID, number: int) -> None:
    seat = table.seat(number)
    if seat.user_id != user_id:
        require_host(table, user_id)
    _require_lobby(table)
    if seat.user_id != user_id:
        groups.stop_expecting(table, seat)
    unseat(table, seat, "left" if seat.user_id == user_id else "removed")


def leave(table: Table, user_id: UUID) -> None:
    if seat := table.seat_of(user_id):
        remove_player(table, user_id, seat.number)
    elif table.own_role_of(user_id):
        membership.remove(table, user_id)


def require_host(table: Table, user_id: UUID) -> None:
    host = table.seats[table.match.game.host_seat]
    if host.user_id != user_id:
        raise Problem(
            Code.FORBIDDEN, _("Only the host, %(name)s, can do that.") % {"name": host.name}
        )


def _admit(table: Table, user: User, role: Role) -> None:
    needs_seat = role == Role.PLAYER and not table.seat_of(user.pk)
    if needs_seat:
        _require_lobby(table)
        _require_free_seat(table)
        _require_room_for_a_game(user)
    membership.grant(table, user, role)
    if needs_seat:
        sit(table, [groups.seat_for(table, user)])


def _same_player(seat: Seat, group_id: UUID | None) -> Seat:
    person_id = group_id and seat.person_id
    return Seat(name=seat.name, user_id=seat.user_id, bot=seat.bot, person_id=person_id)


def _open(rules: Rules, group_id: UUID | None, **options: Any) -> Table:
    table = Table.create(Match(kind=Kind.GAME, status=Status.WAITING, group_id=group_id), rules)
    Game.objects.create(match=table.match, **options)
    return table


def _require_lobby(table: Table) -> None:
    table.require_unfinished()
    if table.match.status != Status.WAITING:
        raise Problem(Code.GAME_ALREADY_STARTED, _("This game has already started."))


def _require_free_seat(table: Table) -> None:
    if len(table.seats) >= MAX_SEATS:
        raise Problem(Code.TABLE_FULL, _("All %(most)s seats are taken.") % {"most": MAX_SEATS})
    try:
        decks_for(table.rules, len(table.seats) + 1)
    except Impossible as error:
        raise Problem(Code.TABLE_FULL, error.message.render(_)) from None


def _require_room_for_a_game(user: User) -> None:
    in_play = user.seats.filter(
        out_reason="", match__kind=Kind.GAME, match__origin_id=None, match__finished_at=None
    )
    if settings.RATE_LIMITS and in_play.count() >= MAX_OPEN_GAMES:
        detail = _("You are in %(most)s open games. Finish or leave one first.")
        raise Problem(Code.TOO_MANY_GAMES, detail % {"most": MAX_OPEN_GAMES}, retry_after=60)
