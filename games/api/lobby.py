"""Making and arranging a table."""

from functools import partial
from uuid import UUID

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.base import CREATED, OK, BaseGameView
from games.api.inputs import BotInput, GamesQuery, NewGameInput, StartInput
from games.api.outputs import GamePageSerializer, SpectatorsSerializer
from games.following.waiting import page_or_wait
from games.services import groups, leaving, listing, lobby, rematches
from games.view import present_summary
from scoring.api.inputs import VersionInput
from scoring.matches import access
from scoring.matches.access import Right
from scoring.matches.loaded import LoadedMatch
from scoring.people.seating import wanted_in
from scoring.rules import Rules
from yaniv_api.core.api.pagination import paginate
from yaniv_api.core.types import Json


class GamesView(BaseGameView):
    error_statuses = (429,)

    @extend_schema(operation_id="list_games", parameters=[GamesQuery], responses=GamePageSerializer)
    def get(self, request: Request) -> HttpResponseBase:
        """The games that you play in or watch, newest first. With `wait`, this is a long poll."""
        query, user = GamesQuery.read(request.query_params), self.user
        rows = listing.games_of(user.pk, query.get("status"), query.get("my_turn"))
        read_page = partial(
            paginate,
            request,
            query,
            rows.select_related("match__game").prefetch_related("match__seats"),
            ("played_at", "match_id"),
            lambda found: [
                present_summary(m.match, list(m.match.seats.all()), user.pk) for m in found
            ],
        )
        return page_or_wait(request, query, read_page)

    @extend_schema(operation_id="create_game", request=NewGameInput, responses=CREATED)
    def post(self, request: Request) -> Response:
        """Open a lobby, with you as its host: in seat 0, unless `seated` is false."""

        def create(body: Json) -> LoadedMatch:
            group_id = body.pop("group", None)
            group = access.enter(self.user.pk, group_id).group if group_id else None
            rules = (group.house_rules if group else Rules()).changed(body.pop("rules", {}))
            expected = groups.expect(group, wanted_in(body.pop("players", ())))
            return lobby.create(self.user, rules, group=group, expected=expected, **body)

        return self.create(NewGameInput, create)


class BotsView(BaseGameView):
    @extend_schema(operation_id="add_bot", request=BotInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """The host seats a bot."""
        return self.write(
            id,
            Right.SEE,
            lambda loaded, body: lobby.add_bot(loaded, self.user.pk, **body),
            BotInput,
            201,
        )


class PlayerView(BaseGameView):
    @extend_schema(operation_id="free_seat", parameters=[VersionInput], responses={**OK, 204: None})
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Before the start, the host removes anyone, and anyone removes themselves (204).

        Later seats move down by one. If the host goes, the next person hosts; a lobby with nobody
        left in it is deleted. Removing another person replaces the player's code.
        """
        return self.write(
            id, Right.SEE, lambda loaded, _: leaving.remove_player(loaded, self.user.pk, seat)
        )


class PlayerByIdView(BaseGameView):
    @extend_schema(
        operation_id="remove_game_player", parameters=[VersionInput], responses={**OK, 204: None}
    )
    def delete(self, request: Request, id: UUID, player: UUID) -> Response:
        """Free a seat by its player's `id`, which does not shift. A repeat removes nobody else."""
        return self.write(
            id,
            Right.SEE,
            lambda loaded, _: leaving.remove_player_by_id(loaded, self.user.pk, player),
        )


class SpectatorsView(BaseGameView):
    @extend_schema(operation_id="list_spectators", responses=SpectatorsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Who has come to watch. A game's group can see it too, and is not listed."""
        watching = leaving.spectators(self.load(id))
        return Response({"results": [{"id": m.user_id, "name": m.user.name} for m in watching]})


class SpectatorView(BaseGameView):
    @extend_schema(operation_id="remove_spectator", parameters=[VersionInput], responses=OK)
    def delete(self, request: Request, id: UUID, user: UUID) -> Response:
        """The host sends a spectator away, which replaces both codes."""
        return self.write(
            id, Right.SEE, lambda loaded, _: leaving.remove_spectator(loaded, self.user.pk, user)
        )


class LeaveView(BaseGameView):
    @extend_schema(operation_id="leave_game", request=VersionInput, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Stop watching, or give up your seat before the start. After it, players resign."""
        return self.write(
            id, Right.SEE, lambda loaded, _: leaving.leave(loaded, self.user.pk), status=204
        )


class CodesView(BaseGameView):
    @extend_schema(operation_id="replace_game_codes", request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """The host replaces both codes. Those who have joined stay."""
        return self.write(
            id, Right.SEE, lambda loaded, _: lobby.replace_codes(loaded, self.user.pk)
        )


class StartView(BaseGameView):
    @extend_schema(operation_id="start_game", request=StartInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """The host deals. From `away_at`, any player may."""
        return self.write(
            id,
            Right.SEE,
            lambda loaded, body: lobby.start(loaded, self.user.pk, **body),
            StartInput,
        )


class RematchView(BaseGameView):
    error_statuses = (429,)

    @extend_schema(operation_id="rematch_game", request=VersionInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """Open a lobby with the same players, spectators and settings, and host it.

        The others learn of it from this game's `rematch_id` and its `rematch_created` event. If
        there already is one, you get that one, and are `present` in it. That also seats you again
        if you had left its lobby.
        """
        return self.write(
            id, Right.SEE, lambda loaded, _: rematches.ask(loaded, self.user), status=201
        )
