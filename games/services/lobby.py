"""Making a table, filling it, and starting play."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import decks_for
from games.models import Game
from games.services import attendance, groups, hosting, invitations, limits, listing, playing
from games.services.seating import bot_seat, require_free_seat, sit, unseat
from scoring import access, membership, quotas
from scoring.groups.models import Group
from scoring.models import Kind, Match, Role, Status
from scoring.rules import MIN_PLAYERS, Rules
from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem

MAX_OPEN_GAMES = 100


def create(
    host: User,
    rules: Rules,
    bots: Sequence[str] = (),
    group: Group | None = None,
    person: UUID | None = None,
    seated: bool = True,
    **options: Any,
) -> Table:
    """In a group, `person` is the host's."""
    require_room_for_a_game(host)
    decks_for(rules, seated + len(bots))
    decks_for(rules, options.get("seats") or MIN_PLAYERS)
    if rules.ending == "open" and not rules.max_rounds:
        detail = _("An online game with no limit needs a number of rounds.")
        raise Problem.at(["rules", "max_rounds"], "required", detail)
    if not seated:
        options |= {"host_seat": None, "organiser": host}
    table = open_table(rules, group.id if group else None, **options)
    membership.add_member(table, host, Role.PLAYER if seated else Role.SPECTATOR)
    own = [groups.seat_for(table, host, person)] if seated else []
    sit(table, [*own, *map(bot_seat, bots)])
    deal_if_ready(table)
    return table


def open_table(rules: Rules, group_id: UUID | None, title: str = "", **options: Any) -> Table:
    match = Match(kind=Kind.GAME, status=Status.WAITING, group_id=group_id, title=title)
    table = Table.create(match, rules)
    Game.objects.create(match=table.match, **options)
    return table


def join(table: Table, user: User, code: str) -> None:
    if membership.role_for_code(table, code) == Role.PLAYER:
        take_seat(table, user)
    else:
        watch(table, user, code)


def watch(table: Table, user: User, code: str) -> None:
    """Either code will do."""
    membership.role_for_code(table, code)
    role = table.own_role_of(user.pk)
    if not role:
        limits.count_change(table.match.game)
        membership.grant(table, user, Role.SPECTATOR)
    elif role == Role.SPECTATOR:
        table.match.members.filter(user=user).update(in_history=True)


def sit_without_code(table: Table, user: User, version: int | None = None) -> None:
    """At a public table, at one's own, or where a group keeps a seat."""
    game = table.match.game
    if not game.public and not access.role_of(table, user.pk):
        raise Problem.not_found()
    table.require_version(version)
    if not (table.seat_of(user.pk) or hosting.is_host(table, user.pk)):
        if not game.public and not groups.is_expected(table, user.pk):
            raise Problem(Code.FORBIDDEN, _("No seat is kept for you. Ask the host for the code."))
        if was_removed(table, user.pk):
            raise Problem(Code.FORBIDDEN, _("The host has removed you from this table."))
    take_seat(table, user)


def accept(table: Table, user: User, invitation_id: UUID) -> None:
    # Asked again under the lock: the lobby may have dealt, or another browser accepted.
    invitations.find(user.pk, invitation_id)
    take_seat(table, user)


def take_seat(table: Table, user: User) -> None:
    """For someone who may. If they have a seat already, they have now come to it."""
    if seat := table.seat_of(user.pk):
        if seat.absent and table.match.status != Status.FINISHED:
            require_room_for_a_game(user)
            attendance.arrive(table, seat)
    else:
        require_lobby(table)
        require_free_seat(table)
        hosts = hosting.is_host(table, user.pk)
        if not hosts:
            require_room_for_a_game(user)
        game = table.match.game
        limits.count_change(game)
        game.removed = [each for each in game.removed if each != str(user.pk)]
        membership.grant(table, user, Role.PLAYER)
        sit(table, [groups.seat_for(table, user)])
        if hosts:
            hosting.pass_to(table, table.seats[-1])
        invitations.settle(table, user)
    deal_if_ready(table)


def add_bot(table: Table, user_id: UUID, level: str) -> None:
    hosting.require_host(table, user_id)
    require_lobby(table)
    require_free_seat(table)
    limits.count_change(table.match.game)
    sit(table, [bot_seat(level)])
    deal_if_ready(table)


def replace_codes(table: Table, user_id: UUID) -> None:
    hosting.require_host(table, user_id)
    access.require_not_lapsed(table, user_id)
    limits.count_change(table.match.game)
    membership.replace_codes(table)


def start(
    table: Table, user_id: UUID, fill_with: str | None = None, without_absent: bool = False
) -> None:
    game = table.match.game
    hosting.require_player_or_host(table, user_id)
    if timezone.now() < game.away_at:
        hosting.require_host(table, user_id)
    require_lobby(table)
    if own := table.seat_of(user_id):
        attendance.arrive(table, own)
    if without_absent:
        for seat in [each for each in table.seats if each.absent]:
            unseat(table, seat, "removed")
    if fill_with and (empty := (game.seats or MIN_PLAYERS) - len(table.seats)) > 0:
        sit(table, [bot_seat(fill_with) for _each in range(empty)])
    if len(table.seats) < MIN_PLAYERS:
        raise Problem(Code.NOT_ENOUGH_PLAYERS, _("A match needs at least two players."))
    _deal(table)


def deal_if_ready(table: Table) -> None:
    full = table.match.status == Status.WAITING and len(table.seats) == table.match.game.seats
    if full and not any(seat.absent for seat in table.seats):
        _deal(table)


def was_removed(table: Table, user_id: UUID) -> bool:
    return str(user_id) in table.match.game.removed


def require_lobby(table: Table) -> None:
    table.require_unfinished()
    if table.match.status != Status.WAITING:
        raise Problem(Code.GAME_ALREADY_STARTED, _("This game has already started."))


def require_room_for_a_game(user: User) -> None:
    if settings.RATE_LIMITS and listing.count_open_games(user.pk) >= MAX_OPEN_GAMES:
        detail = _("You are in %(most)s open games. Finish or leave one first.")
        raise Problem(Code.TOO_MANY_GAMES, detail % {"most": MAX_OPEN_GAMES}, retry_after=60)
    quotas.require_room_for_a_game(user.pk)


def _deal(table: Table) -> None:
    game, players = table.match.game, len(table.seats)
    decks = decks_for(table.rules, players)
    invitations.expire(table)
    groups.confirm(table)
    table.match.status, game.listed, game.removed = Status.PLAYING, False, []
    table.emit("game_started", {"decks": decks, "players": [s.as_event() for s in table.seats]})
    starter = playing.shuffler_for(table).randrange(players)
    playing.begin_turn(table, playing.deal(table, decks, starter))
