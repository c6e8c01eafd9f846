"""A group's champions and records."""

from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.groups.api.outputs import ChampionsSerializer, GroupRecordsSerializer
from scoring.history import honours
from scoring.history.api.queries import Query
from scoring.history.scope import read_scope
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.http.routes import HEAVY, READ, route


class RecordsQuery(Query):
    season = serializers.UUIDField(required=False, help_text="Only this season's matches.")


class ChampionsView(APIView):
    @route("get_champions", READ, work=HEAVY, responses=ChampionsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Those at the top of each season that is over. A bot is never champion."""
        people, _query = read_scope(user_of(request).pk, {"group": id})
        return Response({"results": honours.champions(people)})


class RecordsView(APIView):
    @route(
        "get_records", READ, work=HEAVY, parameters=[RecordsQuery], responses=GroupRecordsSerializer
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The longest streak, the most Assafs and the best comeback. Bots hold none."""
        query = RecordsQuery.read(request.query_params) | {"group": id}
        return Response(honours.records(*read_scope(user_of(request).pk, query)))
