"""Making and arranging a table."""

from functools import partial
from uuid import UUID

from django.http import HttpResponseBase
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
from yaniv_api.core.http.routes import (
    PLAY,
    READ,
    described_again,
    route,
)
from yaniv_api.core.types import Json


class GamesView(BaseGameView):
    error_statuses = (429,)

    @route("list_games", READ, PLAY, parameters=[GamesQuery], responses=GamePageSerializer)
    def get(self, request: Request) -> HttpResponseBase:
        """The games that you play in or watch, newest first. With `wait`, this is a long poll."""
        query, user = GamesQuery.read(request.query_params), self.user
        rows = listing.games_of(
            user.pk, query.get("status"), query.get("my_turn"), query.get("external_id", "")
        )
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

    @route("create_game", PLAY, request=NewGameInput, responses=CREATED)
    def post(self, request: Request) -> Response:
        """Open a lobby, with you as its host: in seat 0, unless `seated` is false."""

        def create(body: Json) -> LoadedMatch:
            group_id = body.pop("group", None)
            group = access.enter(self.user.pk, group_id).group if group_id else None
            rules = (group.house_rules if group else Rules()).changed(body.pop("rules", {}))
            expected = groups.expect(group, wanted_in(body.pop("players", ())))
            body.setdefault("stake", group and group.stake)
            return lobby.create(self.user, rules, group=group, expected=expected, **body)

        return self.create(NewGameInput, create)


class BotsView(BaseGameView):
    @route("add_bot", PLAY, request=BotInput, responses=CREATED)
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
    @route("free_seat", PLAY, parameters=[VersionInput], responses={**OK, 204: None})
    def delete(self, request: Request, id: UUID, **which: int | UUID) -> Response:
        """Before the start, the host removes anyone, and anyone removes themselves (204).

        Later seats move down by one. If the host goes, the next person hosts; a lobby with nobody
        left in it is deleted. Removing another person replaces the player's code.
        """
        [player] = which.values()
        return self.write(
            id, Right.SEE, lambda loaded, _: leaving.remove_player(loaded, self.user.pk, player)
        )


PlayerByIdView = described_again(
    PlayerView,
    delete=route(
        "remove_game_player",
        PLAY,
        description="Free a seat by its player's `id`, which does not shift. "
        "A repeat removes nobody else.",
        parameters=[VersionInput],
        responses={**OK, 204: None},
    ),
)


class SpectatorsView(BaseGameView):
    @route("list_spectators", READ, PLAY, responses=SpectatorsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Who has come to watch. A game's group can see it too, and is not listed."""
        watching = leaving.spectators(self.load(id))
        return Response({"results": [{"id": m.user_id, "name": m.user.name} for m in watching]})


class SpectatorView(BaseGameView):
    @route("remove_spectator", PLAY, parameters=[VersionInput], responses=OK)
    def delete(self, request: Request, id: UUID, user: UUID) -> Response:
        """The host sends a spectator away, which replaces both codes."""
        return self.write(
            id, Right.SEE, lambda loaded, _: leaving.remove_spectator(loaded, self.user.pk, user)
        )


class LeaveView(BaseGameView):
    @route("leave_game", PLAY, request=VersionInput, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Stop watching, or give up your seat before the start. After it, players resign."""
        return self.write(
            id, Right.SEE, lambda loaded, _: leaving.leave(loaded, self.user.pk), status=204
        )


class CodesView(BaseGameView):
    @route("replace_game_codes", PLAY, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """The host replaces both codes. Those who have joined stay."""
        return self.write(
            id, Right.SEE, lambda loaded, _: lobby.replace_codes(loaded, self.user.pk)
        )


class StartView(BaseGameView):
    @route("start_game", PLAY, request=StartInput, responses=OK)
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

    @route("rematch_game", PLAY, request=VersionInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """Open a lobby with the same players, spectators and settings, and host it.

        The others learn of it from this game's `rematch_id` and its `rematch_created` event. If
        there already is one, you get that one, and are `present` in it. That also seats you again
        if you had left its lobby.
        """
        return self.write(
            id, Right.SEE, lambda loaded, _: rematches.ask(loaded, self.user), status=201
        )
