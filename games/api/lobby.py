"""Finding, making and arranging a table."""

from uuid import UUID

from django.db.models import Exists, OuterRef
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.base import CREATED, MEMBERS, OK, PLAYERS, BaseGameView
from games.api.inputs import BotInput, GamesQuery, NewGameInput
from games.api.outputs import GamePageSerializer
from games.services import groups, lobby
from games.view import present_summary
from scoring import membership
from scoring.api.inputs import JoinInput, VersionInput
from scoring.groups import access
from scoring.groups.seating import wanted_in
from scoring.rules import Rules
from scoring.table import Table
from yaniv_api.core.pagination import paginate
from yaniv_api.core.types import Json


class GamesView(BaseGameView):
    error_statuses = (429,)

    @extend_schema(operation_id="list_games", parameters=[GamesQuery], responses=GamePageSerializer)
    def get(self, request: Request) -> Response:
        """The games that you play in or watch, newest first."""
        query, user = GamesQuery.read(request.query_params), self.user
        rows = user.memberships.filter(match__game__isnull=False)
        if "status" in query:
            rows = rows.filter(match__status=query["status"])
        if query.get("my_turn") is not None:
            on_turn = Exists(
                user.seats.filter(
                    match=OuterRef("match"), number=OuterRef("match__game__turn_seat")
                )
            )
            rows = rows.filter(on_turn if query["my_turn"] else ~on_turn)
        page = paginate(
            request,
            query,
            rows.select_related("match__game").prefetch_related("match__seats"),
            ("played_at", "match_id"),
            lambda found: [
                present_summary(m.match, list(m.match.seats.all()), user.pk) for m in found
            ],
        )
        return Response(page)

    @extend_schema(operation_id="create_game", request=NewGameInput, responses=CREATED)
    def post(self, request: Request) -> Response:
        """Open a lobby, with you as its host in seat 0."""

        def create(body: Json) -> Table:
            group_id = body.pop("group", None)
            group = access.enter(self.user.pk, group_id).group if group_id else None
            rules = (group.house_rules if group else Rules()).changed(body.pop("rules", {}))
            expected = groups.expect(group, wanted_in(body.pop("players", ())))
            return lobby.create(self.user, rules, group=group, expected=expected, **body)

        return self.create(NewGameInput, create)


class JoinView(BaseGameView):
    error_statuses = (429,)

    @extend_schema(operation_id="join_game", request=JoinInput, responses=OK)
    def post(self, request: Request) -> Response:
        """Take a seat, or watch: the code decides. Joining again changes nothing."""
        return self.join(lobby.join)


class SitView(BaseGameView):
    error_statuses = (429,)

    @extend_schema(operation_id="sit", request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """In a group's lobby, take the seat that is kept for the person whom you have claimed."""
        return self.write(id, MEMBERS, lambda table, _: lobby.take_expected_seat(table, self.user))


class BotsView(BaseGameView):
    @extend_schema(operation_id="add_bot", request=BotInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """The host seats a bot."""
        return self.write(
            id,
            PLAYERS,
            lambda table, body: lobby.add_bot(table, self.user.pk, **body),
            BotInput,
            201,
        )


class PlayerView(BaseGameView):
    @extend_schema(operation_id="free_seat", parameters=[VersionInput], responses={**OK, 204: None})
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Before the start, the host removes anyone, and anyone removes themselves (204).

        Later seats move down by one. If the host goes, the next person hosts; a lobby with nobody
        left in it is deleted.
        """
        return self.write(
            id, PLAYERS, lambda table, _: lobby.remove_player(table, self.user.pk, seat)
        )


class LeaveView(BaseGameView):
    @extend_schema(operation_id="leave_game", request=VersionInput, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Stop watching, or give up your seat before the start. After it, players resign."""
        return self.write(
            id, MEMBERS, lambda table, _: lobby.leave(table, self.user.pk), status=204
        )


class CodesView(BaseGameView):
    @extend_schema(operation_id="replace_game_codes", request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """The host replaces both codes, say to keep a removed player out."""

        def replace(table: Table, _body: Json) -> None:
            lobby.require_host(table, self.user.pk)
            membership.replace_codes(table)

        return self.write(id, PLAYERS, replace)


class StartView(BaseGameView):
    @extend_schema(operation_id="start_game", request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """The host deals. Once the seats have not changed for five minutes, any player may."""
        return self.write(id, PLAYERS, lambda table, _: lobby.start(table, self.user.pk))


class RematchView(BaseGameView):
    error_statuses = (429,)

    @extend_schema(operation_id="rematch_game", request=VersionInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """Open a lobby with the same players, spectators and settings, and host it.

        The others learn of it from this game's `rematch_id` and its `rematch_created` event. If
        there already is one, you get that one.
        """
        return self.write(id, PLAYERS, lambda table, _: lobby.rematch(table, self.user), status=201)
