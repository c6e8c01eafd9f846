"""Sharing a scorecard."""

from contextlib import nullcontext
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.inputs import JoinInput, VersionInput
from scoring.matches import membership
from scoring.matches.access import Right
from scoring.matches.loaded import LoadedMatch
from scoring.scorecards import leaving, sharing
from scoring.scorecards.api.scorecards import OK, BaseScorecardView
from yaniv_api.core.http.routes import SCORE, route
from yaniv_api.core.types import Json


class JoinView(BaseScorecardView):
    error_statuses = (429,)

    @route("join_scorecard", SCORE, request=JoinInput, responses=OK)
    def post(self, request: Request) -> Response:
        """Join as a scorer or a viewer: the code decides. It never lowers the role you have."""
        return self.join(sharing.join)


class CodesView(BaseScorecardView):
    @route("replace_scorecard_codes", SCORE, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """If you `may.manage` it. The old codes stop working; those who have joined stay."""
        return self.write(id, Right.MANAGE, lambda loaded, _: membership.replace_codes(loaded))


class MemberView(BaseScorecardView):
    can_always_delete = True

    @route("remove_member", SCORE, parameters=[VersionInput], responses={**OK, 204: None})
    def delete(self, request: Request, id: UUID, user: UUID) -> Response:
        """If you `may.manage` it, remove someone. Others may remove themselves (204).

        Removal releases their seat, closes their streams and replaces both codes.
        """

        def dismiss(loaded: LoadedMatch, _body: Json) -> None:
            with leaving.for_good(loaded, self.user) if user == self.user.pk else nullcontext():
                sharing.dismiss(loaded, user, self.user.pk)

        return self.write(id, Right.SEE, dismiss)


class ClaimView(BaseScorecardView):
    can_always_delete = True

    @route("claim_seat", SCORE, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID, seat: int) -> Response:
        """Say that a seat is you, so that the match counts in your record. It gives no right."""
        return self.write(
            id, Right.SEE, lambda loaded, _: sharing.take_seat(loaded, self.user, seat)
        )

    @route("release_seat", SCORE, parameters=[VersionInput], responses=OK)
    def delete(self, request: Request, id: UUID, seat: int) -> Response:
        """Undo your claim. The owner may undo anyone's."""
        return self.write(
            id, Right.SEE, lambda loaded, _: sharing.release(loaded, self.user.pk, seat)
        )
