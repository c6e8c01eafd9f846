"""RFC 9457 problem documents: the one shape of every error."""

from collections.abc import Iterable
from typing import Self

from django.http import JsonResponse
from django.utils.translation import gettext as _

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.types import Json

CONTENT_TYPE = "application/problem+json"
Path = Iterable[str | int]


def field_error(path: Path, code: str, detail: str) -> Json:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return {"pointer": "".join(f"/{step}" for step in steps), "code": code, "detail": detail}


class Problem(Exception):
    def __init__(
        self, code: Code, detail: str, *, retry_after: int | None = None, **members: object
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.retry_after = retry_after
        self.members = members

    @classmethod
    def at(cls, path: Path, reason: str, detail: str, code: Code = Code.INVALID) -> Self:
        """A problem with one field."""
        return cls(code, detail, errors=[field_error(path, reason, detail)])

    @classmethod
    def not_found(cls) -> Self:
        return cls(Code.NOT_FOUND, _("There is nothing here, or it is not shared with you."))

    def document(self) -> Json:
        code = self.code
        return {
            "type": code.uri,
            "title": code.title,
            "status": code.status,
            "detail": self.detail,
            "code": code.slug,
            **self.members,
        }

    def response(self) -> JsonResponse:
        response = JsonResponse(
            self.document(),
            status=self.code.status,
            content_type=CONTENT_TYPE,
            json_dumps_params={"ensure_ascii": False},
        )
        if self.retry_after is not None:
            response["Retry-After"] = self.retry_after
        if self.code.status == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response
