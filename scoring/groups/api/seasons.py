"""A group's seasons."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.base import NO_CONTENT
from scoring.groups import seasons
from scoring.groups.api import inputs
from scoring.groups.api.base import BaseGroupView
from scoring.groups.api.groups import VERSION
from scoring.groups.api.outputs import SeasonSerializer
from scoring.groups.view import present_season
from scoring.matches import access
from scoring.matches.access import EDITORS
from yaniv_api.core.http.routes import route
from yaniv_api.core.types import Json


class BaseSeasonView(BaseGroupView):
    def show(self, id: UUID) -> Json:
        return present_season(seasons.find(access.admit(self.user.pk, self.kwargs["id"]).group, id))


class SeasonsView(BaseSeasonView):
    @route("add_season", request=inputs.NewSeasonInput, responses={201: SeasonSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Name some days, to have a table of their own. Seasons may overlap."""
        return self.write(
            id, EDITORS, lambda own, body: seasons.add(own, body).id, inputs.NewSeasonInput, 201
        )


class SeasonView(BaseSeasonView):
    @route("update_season", request=inputs.SeasonChangeInput, responses=SeasonSerializer)
    def patch(self, request: Request, id: UUID, season: UUID) -> Response:
        """Rename a season, move its dates, or end it."""
        return self.write(
            id,
            EDITORS,
            lambda own, body: seasons.change(own, season, body).id,
            inputs.SeasonChangeInput,
        )

    @route("delete_season", parameters=VERSION, responses={204: None})
    def delete(self, request: Request, id: UUID, season: UUID) -> Response:
        """Its matches stay in the group."""
        return self.write(
            id, EDITORS, lambda own, _: seasons.delete(own, season), status=NO_CONTENT
        )
