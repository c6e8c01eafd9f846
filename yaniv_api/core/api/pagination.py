"""Cursor pages, newest first."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeVar
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from yaniv_api.core.api.fields import Input, Output, WholeNumber
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

M = TypeVar("M", bound=Model)
MAX_PAGE_SIZE = 100


class PageQuery(Input):
    cursor = serializers.CharField(
        required=False, max_length=300, help_text="Comes inside `next` and `previous`."
    )
    page_size = WholeNumber(1, default=20, help_text="Rows in a page: at most 100 are given.")


class Page(Output):
    next = serializers.URLField(allow_null=True, help_text="The page of older rows.")
    previous = serializers.URLField(allow_null=True, help_text="The page of newer rows.")


def paginate(
    request: Request,
    query: Json,
    rows: QuerySet[M],
    order: tuple[str, str],
    present: Callable[[list[M]], list[Json]],
) -> Json:
    """One page of `rows`, in falling `order`: a time field, then a UUID.

    DRF's cursor holds the first field alone and counts through its ties, which slows down and
    repeats rows when many share a time, as imported matches do. This one holds both.
    """
    size, cursor = min(query["page_size"], MAX_PAGE_SIZE), query.get("cursor")
    backwards = False
    if cursor:
        backwards, when, tiebreak = _read_cursor(cursor)
        beyond = "gt" if backwards else "lt"
        rows = rows.filter(
            Q(**{f"{order[0]}__{beyond}": when}) | Q(**{f"{order[1]}__{beyond}": tiebreak}),
            **{f"{order[0]}__{beyond}e": when},
        )
    found = list(rows.order_by(*(key if backwards else f"-{key}" for key in order))[: size + 1])
    more, page = len(found) > size, found[:size][:: -1 if backwards else 1]
    has_older, has_newer = (True, more) if backwards else (more, bool(cursor))

    def link(row: M, to_newer: bool) -> str:
        when, tiebreak = (getattr(row, key) for key in order)
        position = ["newer" if to_newer else "older", when.isoformat(), str(tiebreak)]
        encoded = urlsafe_base64_encode(" ".join(position).encode())
        return replace_query_param(request.build_absolute_uri(), "cursor", encoded)

    return {
        "results": present(page),
        "next": link(page[-1], False) if page and has_older else None,
        "previous": link(page[0], True) if page and has_newer else None,
    }


def _read_cursor(cursor: str) -> tuple[bool, datetime, UUID]:
    try:
        direction, when, tiebreak = urlsafe_base64_decode(cursor).decode().split()
        return direction == "newer", datetime.fromisoformat(when).astimezone(UTC), UUID(tiebreak)
    except (ValueError, OverflowError):
        detail = _("This cursor is not one that the server gave out.")
        raise Problem.at(["cursor"], "invalid", detail) from None
