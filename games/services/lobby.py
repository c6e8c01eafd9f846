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
from scoring import quotas
from scoring.matches import access, membership
from scoring.matches.loaded import LoadedMatch
from scoring.models import Group, Kind, Match, Role, Status
from scoring.rules import MIN_PLAYERS, Rules
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

MAX_OPEN_GAMES = 100


def create(
    host: User,
    rules: Rules,
    bots: Sequence[str] = (),
    group: Group | None = None,
    person: UUID | None = None,
    seated: bool = True,
    external_id: str | None = None,
    **options: Any,
) -> LoadedMatch:
    """In a group, `person` is the host's."""
    require_room_for_a_game(host)
    decks_for(rules, seated + len(bots))
    decks_for(rules, options.get("seats") or MIN_PLAYERS)
    if rules.ending == "open" and not rules.max_rounds:
        detail = _("An online game with no limit needs a number of rounds.")
        raise Problem.at(["rules", "max_rounds"], "required", detail)
    if not seated:
        options |= {"host_seat": None, "organiser": host}
    loaded = open_table(rules, group.id if group else None, **options)
    loaded.match.label(host.pk, external_id)
    membership.add_member(loaded, host, Role.PLAYER if seated else Role.SPECTATOR)
    own = [groups.seat_for(loaded, host, person)] if seated else []
    sit(loaded, [*own, *map(bot_seat, bots)])
    deal_if_ready(loaded)
    return loaded


def open_table(
    rules: Rules, group_id: UUID | None, title: str = "", stake: Json | None = None, **options: Any
) -> LoadedMatch:
    match = Match(kind=Kind.GAME, status=Status.WAITING, group_id=group_id, title=title)
    match.stake = stake
    loaded = LoadedMatch.create(match, rules)
    Game.objects.create(match=loaded.match, **options)
    return loaded


def join(loaded: LoadedMatch, user: User, code: str) -> None:
    if membership.role_for_code(loaded, code) == Role.PLAYER:
        take_seat(loaded, user)
    else:
        watch(loaded, user, code)


def watch(loaded: LoadedMatch, user: User, code: str) -> None:
    """Either code will do."""
    membership.role_for_code(loaded, code)
    role = loaded.own_role_of(user.pk)
    if not role:
        limits.count_change(loaded.match.game)
        membership.grant(loaded, user, Role.SPECTATOR)
    elif role == Role.SPECTATOR:
        loaded.match.members.filter(user=user).update(in_history=True)


def sit_without_code(loaded: LoadedMatch, user: User, version: int | None = None) -> None:
    """At a public table, at one's own, or where a group keeps a seat."""
    game = loaded.match.game
    if not game.public and not access.role_of(loaded, user.pk):
        raise Problem.not_found()
    loaded.require_version(version)
    if not (loaded.seat_of(user.pk) or hosting.is_host(loaded, user.pk)):
        if not game.public and not groups.is_expected(loaded, user.pk):
            raise Problem(Code.FORBIDDEN, _("No seat is kept for you. Ask the host for the code."))
        if was_removed(loaded, user.pk):
            raise Problem(Code.FORBIDDEN, _("The host has removed you from this table."))
    take_seat(loaded, user)


def accept(loaded: LoadedMatch, user: User, invitation_id: UUID) -> None:
    # Asked again under the lock: the lobby may have dealt, or another browser accepted.
    invitations.find(user.pk, invitation_id)
    take_seat(loaded, user)


def take_seat(loaded: LoadedMatch, user: User) -> None:
    """For someone who may. If they have a seat already, they have now come to it."""
    if seat := loaded.seat_of(user.pk):
        if seat.absent and loaded.match.status != Status.FINISHED:
            require_room_for_a_game(user)
            attendance.arrive(loaded, seat)
    else:
        require_lobby(loaded)
        require_free_seat(loaded)
        hosts = hosting.is_host(loaded, user.pk)
        if not hosts:
            require_room_for_a_game(user)
        game = loaded.match.game
        limits.count_change(game)
        game.removed = [each for each in game.removed if each != str(user.pk)]
        membership.grant(loaded, user, Role.PLAYER)
        sit(loaded, [groups.seat_for(loaded, user)])
        if hosts:
            hosting.pass_to(loaded, loaded.seats[-1])
        invitations.settle(loaded, user)
    deal_if_ready(loaded)


def add_bot(loaded: LoadedMatch, user_id: UUID, level: str) -> None:
    hosting.require_host(loaded, user_id)
    require_lobby(loaded)
    require_free_seat(loaded)
    limits.count_change(loaded.match.game)
    sit(loaded, [bot_seat(level)])
    deal_if_ready(loaded)


def replace_codes(loaded: LoadedMatch, user_id: UUID) -> None:
    hosting.require_host(loaded, user_id)
    access.require_not_lapsed(loaded, user_id)
    limits.count_change(loaded.match.game)
    membership.replace_codes(loaded)


def start(
    loaded: LoadedMatch, user_id: UUID, fill_with: str | None = None, without_absent: bool = False
) -> None:
    game = loaded.match.game
    hosting.require_player_or_host(loaded, user_id)
    if timezone.now() < game.away_at:
        hosting.require_host(loaded, user_id)
    require_lobby(loaded)
    if own := loaded.seat_of(user_id):
        attendance.arrive(loaded, own)
    if without_absent:
        for seat in [each for each in loaded.seats if each.absent]:
            unseat(loaded, seat, "removed", may_watch=True)
    if fill_with and (empty := (game.seats or MIN_PLAYERS) - len(loaded.seats)) > 0:
        sit(loaded, [bot_seat(fill_with) for _each in range(empty)])
    if len(loaded.seats) < MIN_PLAYERS:
        raise Problem(Code.NOT_ENOUGH_PLAYERS, _("A match needs at least two players."))
    _deal(loaded)


def deal_if_ready(loaded: LoadedMatch) -> None:
    full = loaded.match.status == Status.WAITING and len(loaded.seats) == loaded.match.game.seats
    if full and not any(seat.absent for seat in loaded.seats):
        _deal(loaded)


def was_removed(loaded: LoadedMatch, user_id: UUID) -> bool:
    return str(user_id) in loaded.match.game.removed


def require_lobby(loaded: LoadedMatch) -> None:
    loaded.require_unfinished()
    if loaded.match.status != Status.WAITING:
        raise Problem(Code.GAME_ALREADY_STARTED, _("This game has already started."))


def require_room_for_a_game(user: User) -> None:
    if settings.RATE_LIMITS and listing.count_open_games(user.pk) >= MAX_OPEN_GAMES:
        detail = _("You are in %(most)s open games. Finish or leave one first.")
        raise Problem(Code.TOO_MANY_GAMES, detail % {"most": MAX_OPEN_GAMES}, retry_after=60)
    quotas.require_room_for_a_game(user.pk)


def _deal(loaded: LoadedMatch) -> None:
    game, players = loaded.match.game, len(loaded.seats)
    decks = decks_for(loaded.rules, players)
    invitations.expire(loaded)
    groups.confirm(loaded)
    loaded.match.status, game.listed, game.removed = Status.PLAYING, False, []
    loaded.emit("game_started", {"decks": decks, "players": [s.as_event() for s in loaded.seats]})
    starter = playing.shuffler_for(loaded).randrange(players)
    playing.begin_turn(loaded, playing.deal(loaded, decks, starter))
