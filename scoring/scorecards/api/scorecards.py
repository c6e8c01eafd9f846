"""A scorecard and its record."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from scoring import quotas
from scoring.api import inputs
from scoring.api.matches import MatchView, Service
from scoring.api.outputs import ScorecardSerializer
from scoring.matches import access
from scoring.matches.access import Right
from scoring.matches.audit import log
from scoring.matches.loaded import LoadedMatch
from scoring.matches.reading import read_sheet
from scoring.matches.records import read_round
from scoring.models import Kind
from scoring.people import seating
from scoring.people.roster import Roster
from scoring.rules import MAX_ROUNDS
from scoring.scorecards import leaving, lifecycle, players, rounds
from scoring.scorecards.view import present_scorecard
from yaniv_api.core.api.fields import Input
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.http.routes import (
    READ,
    SCORE,
    described_again,
    route,
)
from yaniv_api.core.types import Json

OK = {200: ScorecardSerializer}
CREATED = {201: ScorecardSerializer}


class BaseScorecardView(MatchView):
    kind = Kind.SCORECARD
    # Leaving and deleting work on a scorecard that takes no other change.
    can_always_delete = False

    def write(
        self, match_id: UUID, right: Right | None, service: Service, *a: Any, **kw: Any
    ) -> Response:
        def within_quota(loaded: LoadedMatch, body: Json) -> LoadedMatch | None:
            if not (self.can_always_delete and self.request.method == "DELETE"):
                quotas.require_room_for_an_edit(loaded.match, right in (None, Right.SEE))
            with log.editing(loaded) if right == Right.EDIT else nullcontext():
                return service(loaded, body)

        return super().write(match_id, right, within_quota, *a, **kw)

    def present(self, loaded: LoadedMatch, user_id: UUID) -> Json:
        return present_scorecard(loaded, user_id)

    def load(self, match_id: UUID) -> LoadedMatch:
        return self.of_this_kind(read_sheet(self.user.pk, match_id))


class ScorecardsView(BaseScorecardView):
    error_statuses = (429,)

    @route("create_scorecard", SCORE, request=inputs.NewScorecardInput, responses=CREATED)
    def post(self, request: Request) -> Response:
        """Start keeping score for a game with real cards. You are its owner."""

        def create(body: Json) -> LoadedMatch:
            group_id = body.pop("group", None)
            group = access.enter(self.user.pk, group_id).group if group_id else None
            roster, rules = (Roster(group), group.house_rules) if group else (None, None)
            placed = seating.place(roster, seating.wanted_in(body["players"]))
            for player, each in zip(body["players"], placed, strict=True):
                player.pop("person", None)
                player["name"] = each.name
            record = inputs.take_record(body, rules)
            body.setdefault("stake", group and group.stake)
            people = [each.person_id for each in placed]
            return lifecycle.create(self.user, record, people, group=group, **body)

        if (given := request.data.get("rounds")) and isinstance(given, list):
            quotas.ROUNDS_BY_ADDRESS.spend(client_address(request), min(len(given), MAX_ROUNDS))
        return self.create(inputs.NewScorecardInput, create)


class ScorecardView(BaseScorecardView):
    can_always_delete = True

    @route("get_scorecard", READ, SCORE, responses=OK)
    def get(self, request: Request, id: UUID) -> Response:
        """The whole scorecard."""
        return Response(self.show(id))

    @route("update_scorecard", SCORE, request=inputs.ScorecardChangeInput, responses=OK)
    def patch(self, request: Request, id: UUID) -> Response:
        """Change the rules, stake, seating, title, note or date; finish early or reopen."""
        return self.write(id, Right.EDIT, lifecycle.change, inputs.ScorecardChangeInput)

    @route("delete_scorecard", SCORE, parameters=[inputs.VersionInput], responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Owner only. If its group, another scorer or someone with a seat has it, you only leave.

        The view's `deletion` says beforehand who would keep it, and who would lose it.
        """

        def delete(loaded: LoadedMatch, _body: Json) -> None:
            with leaving.for_good(loaded, self.user):
                lifecycle.delete(loaded, self.user.pk)

        return self.write(id, Right.DELETE, delete, status=204)


class RematchView(BaseScorecardView):
    @route("rematch_scorecard", SCORE, request=inputs.RematchInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """A new scorecard with the same players, rules, stake, group, members and claims.

        If there already is one, you get that one.
        """

        def again(loaded: LoadedMatch, body: Json) -> LoadedMatch:
            return lifecycle.rematch(loaded, self.user, **body)

        return self.write(id, Right.REMATCH, again, inputs.RematchInput, 201)


class RoundsView(BaseScorecardView):
    @route("add_round", SCORE, request=inputs.NewRoundInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """Score the next round, or with `before` or `insert` put a forgotten one in its place."""

        def add(loaded: LoadedMatch, body: Json) -> None:
            if rounds.number_of(loaded, body.get("id")):
                return
            loaded.require_version(body.pop("version", None))
            number, insert = body.pop("number", None), body.pop("insert", False)
            if before := body.pop("before", None):
                rounds.insert_before(loaded, read_round(**body), before)
            else:
                (rounds.insert if insert else rounds.add)(loaded, read_round(**body), number)

        return self.write(id, Right.EDIT, add, inputs.NewRoundInput, 201, own_version_check=True)


class RoundView(BaseScorecardView):
    @route("correct_round", SCORE, request=inputs.RoundCorrectionInput, responses=OK)
    def put(self, request: Request, id: UUID, **which: int | UUID) -> Response:
        """Correct any round. Everything is rescored, and no later round is lost."""
        shape = inputs.RoundChangeInput if "round" in which else inputs.RoundCorrectionInput
        return self._edit(id, shape, rounds.amend)

    @route("delete_round", SCORE, parameters=[inputs.RequiredVersionInput], responses=OK)
    def delete(self, request: Request, id: UUID, **which: int | UUID) -> Response:
        """Remove any round. The later ones are renumbered."""
        shape = inputs.RoundVersionInput if "round" in which else inputs.RequiredVersionInput
        return self._edit(id, shape, lambda loaded, _, number: rounds.delete(loaded, number))

    def _edit(
        self, id: UUID, shape: type[Input], edit: Callable[[LoadedMatch, Json, int], None]
    ) -> Response:
        def service(loaded: LoadedMatch, body: Json) -> None:
            which = self.kwargs.get("round", self.kwargs.get("number"))
            edit(loaded, body, rounds.find_unchanged(loaded, which, body.pop("version", None)))

        return self.write(id, Right.EDIT, service, shape, own_version_check=True)


BY_ID = "a round, wherever it now stands. Changes to other rounds are no obstacle."
RoundByIdView = described_again(
    RoundView,
    put=route(
        "correct_round_by_id",
        SCORE,
        description=f"Correct {BY_ID}",
        request=inputs.RoundChangeInput,
        responses=OK,
    ),
    delete=route(
        "delete_round_by_id",
        SCORE,
        description=f"Remove {BY_ID}",
        parameters=[inputs.RoundVersionInput],
        responses=OK,
    ),
)


class PlayersView(BaseScorecardView):
    @route("add_player", SCORE, request=inputs.LatePlayerInput, responses=CREATED)
    def post(self, request: Request, id: UUID) -> Response:
        """Seat a late joiner, from the next round."""

        def add(loaded: LoadedMatch, body: Json) -> None:
            if all(seat.uuid != body.get("id") for seat in loaded.seats):
                loaded.require_version(body.pop("version", None))
                players.add(loaded, **body)

        return self.write(id, Right.EDIT, add, inputs.LatePlayerInput, 201, own_version_check=True)


class PlayerView(BaseScorecardView):
    @route("update_player", SCORE, request=inputs.PlayerChangeInput, responses=OK)
    def patch(self, request: Request, id: UUID, seat: int) -> Response:
        """Rename a player, correct their starting total, mark them as having left, or undo that."""
        return self.write(
            id,
            Right.EDIT,
            lambda loaded, body: players.change(loaded, seat, body),
            inputs.PlayerChangeInput,
        )

    @route("remove_player", SCORE, parameters=[inputs.VersionInput], responses=OK)
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Before the first round, remove any seat: the later ones close up.

        After it, only the last seat can go, if it has no hand or adjustment.
        """
        return self.write(id, Right.EDIT, lambda loaded, _: players.remove(loaded, seat))
