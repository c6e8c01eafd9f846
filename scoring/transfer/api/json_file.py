"""Reading an export a match at a time, since parsed whole it takes many times its size."""

import json
from codecs import EncodedFile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import IO, Any

import ijson
from django.utils.translation import gettext as _

from scoring.quotas import MAX_SCORECARDS, MAX_STORED_ROUNDS
from yaniv_api.core.api import parsing
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

# Of one match, or of all that is no match.
MAX_PART_BYTES = 4 * 1024 * 1024
STARTS, ENDS = ("start_map", "start_array"), ("end_map", "end_array")


def read_head(file: IO[bytes]) -> Json:
    """All but its matches. Any fault in the file's syntax or size is found here."""
    matches = rounds = 0
    file.seek(0)
    for chunk in iter(partial(file.read, MAX_PART_BYTES), b""):
        # Each has these keys once. Counting them takes a moment, where parsing takes seconds.
        matches, rounds = (
            matches + chunk.count(b'"played_at"'),
            rounds + chunk.count(b'"hand_totals"'),
        )
    if matches > MAX_SCORECARDS or rounds > MAX_STORED_ROUNDS:
        raise _too_large()
    if not file.tell():
        return {}
    head = ijson.ObjectBuilder(_Members)
    with _naming_the_cause():
        for number, event, value in _events(file):
            if number is None:
                head.event(event, value)
    return parsing.checked_object(head.value)


def read_matches(file: IO[bytes]) -> Iterator[object]:
    with _naming_the_cause():
        for number, events in groupby(_events(file), itemgetter(0)):
            if number is not None:
                match = ijson.ObjectBuilder(_Members)
                for _number, event, value in events:
                    match.event(event, value)
                parsing.check_text(match.value, ("matches", number))
                yield match.value


class _Members(dict[str, Any]):
    def __setitem__(self, key: str, value: Any) -> None:
        if key in self:
            raise parsing.given_twice(key)
        super().__setitem__(key, value)


class _Utf8:
    """The file as the parser wants it. A part that goes on and on is refused before it is built."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        self._text = EncodedFile(file, "utf-8", json.detect_encoding(file.read(4)))
        file.seek(0)
        self.room = MAX_PART_BYTES

    def read(self, size: int) -> bytes:
        self.room -= size
        if self.room < 0:
            raise _too_large()
        return self._text.read(size)


def _events(file: IO[bytes]) -> Iterator[tuple[int | None, str, Any]]:
    """The parser's events, each with the number of the match that it is part of, if any."""
    text, depth, key, number = _Utf8(file), 0, None, -1
    for event, value in ijson.basic_parse(text, use_float=True):
        depth -= event in ENDS
        if depth == 1 and event == "map_key":
            key = value
        in_a_match = depth > 1 and key == "matches"
        if in_a_match and depth == 2 and event not in ENDS:
            number, text.room = number + 1, MAX_PART_BYTES
        if number >= MAX_SCORECARDS:
            raise _too_large()
        yield number if in_a_match else None, event, value
        depth += event in STARTS
        if depth > parsing.MAX_DEPTH:
            raise parsing.too_deep()


@contextmanager
def _naming_the_cause() -> Iterator[None]:
    try:
        yield
    except (ijson.JSONError, ValueError) as error:
        cause = str(error).splitlines()[0].removesuffix(".")
        advice = _("Send a CSV or XLSX file to POST /matches/import-sheet instead.")
        raise parsing.not_json(f"{cause}. {advice}") from None


def _too_large() -> Problem:
    detail = _(
        "A file holds at most %(matches)s matches and %(rounds)s rounds. "
        "Export it in parts, by date."
    ) % {"matches": MAX_SCORECARDS, "rounds": MAX_STORED_ROUNDS}
    return Problem.at(["matches"], "max_length", detail, Code.BODY_TOO_LARGE)
