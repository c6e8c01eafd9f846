"""Seeing a game, and moving in it."""

from contextlib import suppress
from functools import lru_cache
from uuid import UUID

from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from games import fast_path
from games.api.base import OK, BaseGameView
from games.api.event_types import GAME_EVENTS
from games.api.inputs import GameChangeInput, TurnInput
from games.engine import Turn, Yaniv
from games.services import absence, options, playing
from scoring.api import following
from scoring.api.inputs import VersionInput
from scoring.matches.access import Right
from scoring.matches.loaded import LoadedMatch
from scoring.models import Kind, Status
from yaniv_api.accounts.authentication import BearerAuthentication, token_of
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import PLAY, READ, route
from yaniv_api.core.types import Json

MOST_TOKENS = 4000


class GameView(BaseGameView):
    @route("get_game", READ, PLAY, responses=OK)
    def get(self, request: Request, id: UUID) -> Response:
        """The game as you may see it, with your legal moves when it is your turn."""
        view = self.show(id)
        if view["public"] and view["status"] == Status.WAITING:  # Polling keeps it on offer.
            self.note_visit(id, stays=False)
        return Response(view)

    @route("update_game", PLAY, request=GameChangeInput, responses=OK)
    def patch(self, request: Request, id: UUID) -> Response:
        """The host changes the table's pace. After the deal, the times to move can only grow.

        They apply to the turn under way, counted from its start. Taking a timer off then raises
        `patience_seconds` to at least what the timer was.
        """
        return self.write(
            id,
            Right.SEE,
            lambda loaded, body: options.change(loaded, self.user.pk, body),
            GameChangeInput,
        )


class RememberedBearer(BearerAuthentication):
    """Spares a turn the query for its token, which the fast path's own statement checks."""

    authenticate_credentials = staticmethod(
        lru_cache(MOST_TOKENS)(BearerAuthentication().authenticate_credentials)
    )


class TurnView(BaseGameView):
    # One for all, since building its fields takes longer than reading a turn.
    shape = TurnInput()

    def perform_authentication(self, request: Request) -> None:
        request.authenticators = [RememberedBearer()]
        super().perform_authentication(request)

    @route("play_turn", PLAY, request=TurnInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """Discard, then draw. A refusal names the rule that was broken."""
        if (kept := fast_path.take(id)) and (view := self._play_on(kept)):
            return Response(view)
        BearerAuthentication().authenticate(request)  # It may have been revoked since.
        with suppress(Problem):  # Another process made the last move.
            if view := self._play_on(self.load(id)):
                return Response(view)
        return self.write(
            id,
            Right.PLAY,
            lambda loaded, body: playing.move(loaded, self.user.pk, _turn(body)),
            TurnInput,
        )

    def _play_on(self, loaded: LoadedMatch) -> Json | None:
        try:
            body = self.shape.run_validation(self.request.data)
        except ValidationError:
            return None
        token = token_of(self.request)
        return fast_path.play_as(token, loaded, _turn(body), body.get("version"), self.key)


def _turn(body: Json) -> Turn:
    return Turn(tuple(body["discard"]), body["draw"], body["slapdown"])


class YanivView(BaseGameView):
    @route("call_yaniv", PLAY, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """Call Yaniv. The answer has the result in `last_round`, and the next deal."""
        return self.write(
            id, Right.PLAY, lambda loaded, _: playing.move(loaded, self.user.pk, Yaniv())
        )


class ResignView(BaseGameView):
    @route("resign_game", PLAY, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """Go out at once, on anyone's turn. You can still watch."""
        return self.write(id, Right.PLAY, lambda loaded, _: playing.resign(loaded, self.user.pk))


class AutoplayView(BaseGameView):
    @route("start_autoplay", PLAY, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID, seat: int) -> Response:
        """Let a `normal` bot play a seat: your own, one with `late_turns`, or from `away_at` the
        one on turn. Any player may, and so may the host.
        """
        return self.write(
            id, Right.SEE, lambda loaded, _: absence.start_autoplay(loaded, self.user.pk, seat)
        )

    @route("end_autoplay", PLAY, parameters=[VersionInput], responses=OK)
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Take your seat back. Making a move does so too."""
        return self.write(
            id, Right.PLAY, lambda loaded, _: absence.come_back(loaded, self.user.pk, seat)
        )


@following.events_schema(Kind.GAME, GAME_EVENTS)
class EventsView(following.EventsView, BaseGameView):
    pass


@following.stream_schema(Kind.GAME)
class StreamView(following.StreamView, BaseGameView):
    pass
