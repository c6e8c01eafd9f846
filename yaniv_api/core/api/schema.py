"""What every operation in the OpenAPI schema has in common."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import get_lib_doc_excludes
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from yaniv_api.core.api import idempotency
from yaniv_api.core.api.fields import Input, Output
from yaniv_api.core.types import Json

SUCCESSES = {
    "200": "Done.",
    "201": "Created.",
    "202": "Not ready yet. Ask again after `Retry-After`.",
    "204": "Done, with nothing left to show.",
    "304": "Nothing has changed since the `ETag` in `If-None-Match`.",
}
# By status: the name of the shared response, and its description.
ERROR_RESPONSES = {
    400: ("BadRequest", "The request is malformed, or a value in it is impossible."),
    401: ("Unauthorized", "The token or password is missing or wrong."),
    403: ("Forbidden", "Your role, or your token's scopes, do not allow this."),
    404: ("NotFound", "There is no such thing, or it is not shared with you."),
    408: ("RequestTimeout", "The body stopped arriving."),
    409: ("Conflict", "The present state forbids this."),
    413: ("ContentTooLarge", "The body is too large."),
    422: ("Unprocessable", "The rules forbid this move, or the idempotency key was reused."),
    429: ("TooManyRequests", "A limit was reached."),
    500: ("ServerError", "A fault in the server."),
    503: ("Unavailable", "The database is unavailable."),
}
PATH_PARAMETERS = {
    "id": "The `id` that it was given when it was made.",
    "seat": "A player's number in the match, from 0.",
    "player": "The `id` of one of the game's `players`.",
    "number": "The round's number, from 1.",
    "round": "The round's `id`.",
    "user": "The member's `id`.",
    "person": "The `id` of a person on the group's roster.",
    "season": "The season's `id`.",
    "payment": "The payment's `id`.",
    "match": "The `id` of a scorecard or game.",
    "change": "The change's `id`.",
    "code": "A problem's `code`.",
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


class CellSerializer(Output):
    """A place in an imported sheet."""

    worksheet = serializers.CharField(allow_null=True, help_text="Null in a CSV.")
    row = serializers.IntegerField(help_text="From 1, as a spreadsheet shows it.")
    column = serializers.CharField(allow_null=True, help_text="Its letter. Null for a whole row.")
    column_key = serializers.CharField(allow_null=True, help_text="For the `column` parameter.")


class QuestionChoiceSerializer(Output):
    """One answer to a question."""

    label = serializers.CharField()  # type: ignore[assignment]
    query = serializers.DictField(
        child=serializers.CharField(),
        help_text="Send the file again with these parameters. Add to one that can be repeated, "
        "and replace any other.",
    )
    outcome = serializers.CharField(allow_null=True, help_text="What it would give, in words.")


class QuestionSerializer(Output):
    """Something that an imported sheet does not settle. An answer may settle later ones too."""

    code = serializers.CharField(help_text="Stable, such as `is_a_player` or `which_layout`.")
    detail = serializers.CharField(help_text="In the language of `Accept-Language`.")
    cell = CellSerializer(allow_null=True)
    choices = QuestionChoiceSerializer(many=True)


class FieldErrorSerializer(Output):
    """One value that is at fault."""

    pointer = serializers.CharField(
        allow_blank=True, help_text="A JSON Pointer into the body, or `/name` of a query parameter."
    )
    code = serializers.CharField(help_text="Stable, such as `required` or `unknown_field`.")
    detail = serializers.CharField()
    cell = CellSerializer(required=False)


class ProblemSerializer(Output):
    """An error, as RFC 9457 describes. A refused request changes nothing."""

    type = serializers.CharField(help_text="The address, on this server, of an explanation.")
    title = serializers.CharField()
    status = serializers.IntegerField()
    detail = serializers.CharField(help_text="The cause, in the language of `Accept-Language`.")
    code = serializers.CharField(help_text="Stable. Each error response has examples of its codes.")
    errors = FieldErrorSerializer(many=True, required=False)  # type: ignore[assignment]
    questions = QuestionSerializer(many=True, required=False, help_text="Of a refused sheet.")
    version = serializers.IntegerField(
        required=False,
        help_text="With `stale_version`, `round_changed` and `round_already_scored`: "
        "the match's current version.",
    )


class Schema(AutoSchema):
    """Adds summaries, scopes, errors, and the headers of views that set `takes_key`."""

    def get_operation(self, *args: Any, **kwargs: Any) -> Json | None:
        operation = super().get_operation(*args, **kwargs)
        if not operation:
            return None
        for parameter in operation.get("parameters", ()):
            if parameter["in"] == "path":
                parameter.setdefault("description", PATH_PARAMETERS[parameter["name"]])
        for status, response in operation["responses"].items():
            response["description"] = SUCCESSES[status]
        operation["responses"] |= self._errors()
        if operation.setdefault("security", []):
            scopes = getattr(self.view, self.method.lower()).route.scopes
            names = " or ".join(f"`{scope}`" for scope in scopes)
            needs = (
                f"A token with scopes needs {names}." if names else "Closed to tokens with scopes."
            )
            operation["description"] += f"\n\n{needs}"
        return {"summary": operation["operationId"].replace("_", " ").capitalize()} | operation

    def get_override_parameters(self) -> list[Any]:
        return [*super().get_override_parameters(), *(KEY_PARAMETERS if self._keyed() else [])]

    def get_serializer_name(self, serializer: Any, direction: Any) -> str:
        return type(serializer).__name__.removesuffix("Serializer").removesuffix("Input")

    def _keyed(self) -> bool:
        return self.method != "GET" and getattr(self.view, "takes_key", False)

    def _errors(self) -> Json:
        self.resolve_serializer(ProblemSerializer(), "response")
        return {
            str(status): {"$ref": f"#/components/responses/{ERROR_RESPONSES[status][0]}"}
            for status in sorted(self._error_statuses())
        }

    def _error_statuses(self) -> set[int]:
        statuses = {400, 500, 503, *getattr(self.view, "error_statuses", ())}
        if self.view.authentication_classes:
            statuses |= {401, 403}
        if "{" in self.path:
            statuses.add(404)
        if self.method != "GET":
            statuses |= {408, 413}
        return statuses | ({403, 404, 409, 422} if self._keyed() else set())


def undocumented_bases() -> list[type]:
    """Their docstrings are for us, and must not describe a component that has none."""
    return [*get_lib_doc_excludes(), Input, Output]  # type: ignore[no-untyped-call]
