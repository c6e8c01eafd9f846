"""Routes about the server itself."""

from django.db import connection
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from yaniv_api.core.api.fields import Output
from yaniv_api.core.background import tasks
from yaniv_api.core.errors import disk
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import route

NO_CHANGE = "SELECT 1 FROM core_ratewindow WHERE false FOR UPDATE"


class PublicView(APIView):
    authentication_classes = ()
    permission_classes = ()


class HealthSerializer(Output):
    """The server is up, and can do its work."""

    status = serializers.ChoiceField(["ok"])


class ProblemTypeSerializer(Output):
    """What an error code means."""

    code = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    explanation = serializers.CharField()


class HealthView(PublicView):
    @route("check_health", tags=["server"], responses=HealthSerializer)
    def get(self, request: Request) -> Response:
        """200 when the server can do its work. 503 when it cannot reach its database, a disk is
        full, or a background task has failed and is being restarted."""
        if failing := ", ".join(sorted(tasks.failing)):
            detail = _("The server is restarting a task that failed: %(names)s.")
            raise Problem(Code.UNAVAILABLE, detail % {"names": failing}, retry_after=2)
        with connection.cursor() as cursor:
            # It changes nothing, and a standby refuses it.
            cursor.execute(NO_CHANGE if connection.vendor == "postgresql" else "SELECT 1")
        disk.require_room()
        return Response({"status": "ok"})


class ProblemTypeView(PublicView):
    @route("explain_problem", tags=["server"], responses=ProblemTypeSerializer)
    def get(self, request: Request, code: str) -> Response:
        """What an error code means, and what to do about it. A problem's `type` leads here."""
        found = Code.__members__.get(code.upper())
        if not found:
            raise Problem.not_found()
        facts = {"title": found.title, "status": found.status, "explanation": found.explanation}
        return Response({"code": found.slug, **facts})
