"""Importing a score sheet, and undoing that."""

from codecs import BOM_UTF8
from typing import IO
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history.filters import zone_of
from scoring.matches import access
from scoring.rules import Rules
from scoring.transfer.api.views import IMPORTS_BY_ADDRESS
from scoring.transfer.importing import Import
from scoring.transfer.sheets import undoing
from scoring.transfer.sheets.api.answers import present_import
from scoring.transfer.sheets.api.inputs import SheetQuery, actions_in, choices_in
from scoring.transfer.sheets.api.outputs import (
    PastImportsSerializer,
    SheetImportSerializer,
    UndoneImportSerializer,
)
from scoring.transfer.sheets.api.remarks import as_problem, unanswered
from scoring.transfer.sheets.people import SheetPeople
from scoring.transfer.sheets.reading import BadSheet, read_file
from scoring.transfer.sheets.storing import SheetImport
from yaniv_api.accounts.authentication import user_of
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.parsing import uploaded_file
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import Limit, client_address
from yaniv_api.core.http.routes import FILE_LIMIT, HEAVY, READ, route

PREVIEWS_BY_ADDRESS = Limit("dry runs by address", 300)


@extend_schema(tags=["history"])
class SheetImportView(APIView):
    error_statuses = (403, 404, 409, 429)

    @route(
        "import_sheet",
        work=HEAVY,
        body_limit=FILE_LIMIT,
        parameters=[SheetQuery],
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses=SheetImportSerializer,
    )
    def post(self, request: Request) -> Response:
        """Add the matches of a CSV file, pasted cells or an XLSX workbook, all or nothing.

        The body is the file itself, whatever its `Content-Type`. What it does not settle is a
        question: a dry run lists them, and until they are answered any other call gets
        `ambiguous_sheet`. A match that you, or with `group` that group, already have is
        skipped, so a retry is safe. A file holds at most 20,000 matches, in 32 MB, 250,000 rows
        and 100 columns. Our own export may be of 512 MB.
        """
        query, user = SheetQuery.read(request.query_params), user_of(request)
        dry_run = query.get("dry_run", False)
        (PREVIEWS_BY_ADDRESS if dry_run else IMPORTS_BY_ADDRESS).spend(client_address(request))
        group = None
        if "group" in query:
            group = access.admit(user.pk, query["group"], access.EDITORS).group
            query.setdefault("tz", group.zone)
        choices = choices_in(query, group.house_rules if group else Rules())
        people = SheetPeople(user, group, dict(query.get("person", ())))
        try:
            with Import(user, group) as into:
                reading = read_file(_file_in(request), choices)
                sheet = SheetImport(into, reading, people, zone_of(query))
                taken = sheet.take_in(actions_in(query), dry_run)
                answer = present_import(reading, taken, people, choices.rules.limit)
                if not dry_run:
                    if reading.remarks.questions:
                        raise unanswered(reading.remarks.questions)
                    count = answer["imported"] + answer["skipped"] + answer["replaced"]
                    answer |= sheet.finish()
                    answer["skipped"] = count - answer["imported"] - answer["replaced"]
        except BadSheet as error:
            raise as_problem(error) from None
        return Response(answer)


def _file_in(request: Request) -> IO[bytes]:
    if request.content_type.startswith("multipart/"):
        detail = _("Send the file itself as the body, not a form that holds it.")
        raise Problem(Code.MALFORMED_REQUEST, detail)
    file = uploaded_file(request)
    if file.read(100).removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        detail = _("This is JSON, not a sheet. Send a JSON export to POST /matches/import.")
        raise Problem(Code.MALFORMED_REQUEST, detail)
    return file


@extend_schema(tags=["history"])
class PastImportsView(APIView):
    @route("list_imports", READ, responses=PastImportsSerializer)
    def get(self, request: Request) -> Response:
        """The sheets that you have imported, and can undo."""
        return Response({"results": undoing.past_imports(user_of(request))})


@extend_schema(tags=["history"])
class PastImportView(APIView):
    @route("undo_import", work=HEAVY, responses={200: UndoneImportSerializer, 204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete those of a sheet's matches that are still only yours.

        A group loses them too, with the people that they alone added. But it keeps any that someone
        else has changed, scores or has a seat in; and all, if you cannot add to it, or after a day
        if its `corrections` are for its owner. Then the answer is 200, and says which. Outside a
        group, you only leave one that others share, as when you delete a scorecard.
        """
        user = user_of(request)
        undone = write_as(user.pk, lambda: undoing.undo(user, id))
        return Response(undone) if undone["kept"] else Response(status=204)
