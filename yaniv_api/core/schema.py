"""What every operation in the OpenAPI schema has in common."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from yaniv_api.core import idempotency
from yaniv_api.core.error_codes import Code
from yaniv_api.core.fields import Output
from yaniv_api.core.problems import CONTENT_TYPE
from yaniv_api.core.types import Json

RETRY_AFTER = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
ERRORS = {
    400: "The request is malformed, or a value in it is impossible.",
    401: "The token or password is missing or wrong.",
    403: "Your role does not allow this.",
    404: "There is no such thing, or it is not shared with you.",
    409: "The present state forbids this.",
    413: "The body is too large.",
    422: "The rules forbid this move, or the idempotency key was used for something else.",
    429: "A limit was reached.",
    500: "A fault in the server.",
    503: "The database is unavailable.",
}
KEY_PARAMETERS = [
    OpenApiParameter(
        idempotency.HEADER,
        str,
        OpenApiParameter.HEADER,
        pattern=idempotency.KEY_PATTERN,
        description="Any unique text. For 7 days, a repeat with the same key changes nothing.",
    ),
    OpenApiParameter(
        idempotency.REPLAYED_HEADER,
        str,
        OpenApiParameter.HEADER,
        enum=["true"],
        description="Present when the request was a repeat.",
        response=True,
    ),
]


class FieldErrorSerializer(Output):
    pointer = serializers.CharField(
        allow_blank=True, help_text="A JSON Pointer into the body, or `/name` of a query parameter."
    )
    code = serializers.CharField()
    detail = serializers.CharField()


class ProblemSerializer(Output):
    """An error, as RFC 9457 describes. A refused request changes nothing."""

    type = serializers.CharField(help_text="The address, on this server, of an explanation.")
    title = serializers.CharField()
    status = serializers.IntegerField()
    detail = serializers.CharField(help_text="The cause, in the language of `Accept-Language`.")
    code = serializers.CharField(help_text="Stable: " + ", ".join(f"`{c.slug}`" for c in Code))
    errors = FieldErrorSerializer(many=True, required=False)  # type: ignore[assignment]
    version = serializers.IntegerField(required=False, help_text="The match's current version.")


class Schema(AutoSchema):
    """Adds summaries, error responses, and the headers of views that set `takes_key`."""

    def get_operation(self, *args: Any, **kwargs: Any) -> Json | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            operation.setdefault("summary", operation["operationId"].replace("_", " ").capitalize())
            errors = {str(status): self._error(status) for status in self._error_statuses()}
            operation["responses"] = dict(sorted((errors | operation["responses"]).items()))
        return operation

    def get_override_parameters(self) -> list[Any]:
        return [*super().get_override_parameters(), *(KEY_PARAMETERS if self._keyed() else [])]

    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        return type(serializer).__name__.removesuffix("Serializer").removesuffix("Input")

    def _keyed(self) -> bool:
        return self.method != "GET" and getattr(self.view, "takes_key", False)

    def _error_statuses(self) -> set[int]:
        statuses = {400, 500, 503, *getattr(self.view, "error_statuses", ())}
        if self.view.authentication_classes:
            statuses.add(401)
        if "{" in self.path:
            statuses.add(404)
        if self.method != "GET":
            statuses.add(413)
        return statuses | ({403, 404, 409, 422} if self._keyed() else set())

    def _error(self, status: int) -> Json:
        problem = self.resolve_serializer(ProblemSerializer(), "response")
        response = {
            "description": ERRORS[status],
            "content": {CONTENT_TYPE: {"schema": problem.ref}},
        }
        return response | (
            {"headers": {"Retry-After": RETRY_AFTER}} if status in {429, 503} else {}
        )


def refuse_unknown_fields(result: Json, **kwargs: Any) -> Json:
    for name, component in result["components"]["schemas"].items():
        if name.endswith("Request"):
            component["additionalProperties"] = False
    return result
