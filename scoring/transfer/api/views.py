"""Taking matches out of the server, and bringing them in."""

from collections.abc import Iterator
from datetime import UTC

from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history.api.queries import ExportQuery, ImportQuery
from scoring.history.filters import select, zone_of
from scoring.history.scope import read_scope
from scoring.matches import access
from scoring.transfer import importing
from scoring.transfer.api.inputs import ExportInput, read_arrivals, read_head
from scoring.transfer.api.outputs import ExportSerializer, ImportResultSerializer
from scoring.transfer.batches import read_in_batches
from scoring.transfer.csv_export import COLUMNS, write_csv
from scoring.transfer.json_export import write_json
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.api.parsing import uploaded_file
from yaniv_api.core.http.limits import Limit, client_address
from yaniv_api.core.http.routes import FILE_LIMIT, HEAVY, READ, route
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json

IMPORTS_BY_ADDRESS = Limit("imports by address", 30)
CSV_TEXT = {"type": "string", "description": f"Columns: {', '.join(COLUMNS)}."}


def _download(
    pieces: Iterator[bytes], query: Json, ending: str, kind: str
) -> StreamingHttpResponse:
    today = timezone.now().astimezone(zone_of(query)).date()
    disposition = content_disposition_header(True, f"yaniv-{today}.{ending}")
    return StreamingHttpResponse(pieces, kind, headers={"Content-Disposition": disposition})


@extend_schema(tags=["history"])
class CsvExportView(APIView):
    error_statuses = (404,)

    @route(
        "export_csv",
        READ,
        work=HEAVY,
        parameters=[ExportQuery],
        responses={(200, "text/csv"): CSV_TEXT},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """Your matches for a spreadsheet: a row for each player in each round, oldest first.

        It is UTF-8 with a byte order mark. Times are in `tz`, and yes and no are 1 and 0.
        """
        people, query = read_scope(user_of(request).pk, ExportQuery.read(request.query_params))
        batches = read_in_batches(select(people, query))
        return _download(
            write_csv(batches, people.names_at, zone_of(query)),
            query,
            "csv",
            "text/csv; charset=utf-8",
        )


@extend_schema(tags=["history"])
class JsonExportView(APIView):
    error_statuses = (404,)

    @route("export_json", READ, work=HEAVY, parameters=[ExportQuery], responses=ExportSerializer)
    def get(self, request: Request) -> StreamingHttpResponse:
        """Your matches as a file that any Yaniv server can import. Lobbies are left out."""
        user = user_of(request)
        people, query = read_scope(user.pk, ExportQuery.read(request.query_params))
        batches = read_in_batches(select(people, query))
        pieces = write_json(batches, user, people, is_whole=query.keys() <= {"group", "tz"})
        return _download(pieces, query, "json", "application/json")


@extend_schema(tags=["history"])
class ImportView(APIView):
    error_statuses = (403, 404, 409, 429)

    @route(
        "import_matches",
        work=HEAVY,
        body_limit=FILE_LIMIT,
        parameters=[ImportQuery],
        request=ExportInput,
        responses=ImportResultSerializer,
    )
    def post(self, request: Request) -> Response:
        """Add the matches of an `export.json`, all or nothing.

        Each is checked and rescored, gets a new id, and is shared with nobody but `group`. One
        that you, or that group, already have is skipped, so a retry is safe. A file holds at most
        512 MB, 20,000 matches and 500,000 rounds.
        """
        query, user = ImportQuery.read(request.query_params), user_of(request)
        group = (
            access.admit(user.pk, query["group"], access.EDITORS).group
            if "group" in query
            else None
        )
        IMPORTS_BY_ADDRESS.spend(client_address(request))
        file, zone = uploaded_file(request), query.get("tz") or (group.zone if group else UTC)
        with timezone.override(zone), importing.Import(user, group) as matches:
            head, claim = read_head(file), query.get("claim")
            if claim is None:
                claim = fold(head.get("exported_by", "")) == fold(user.name)
            for arrival in read_arrivals(file):
                matches.add(arrival, claim)
            return Response(matches.finish(head.get("group")))
