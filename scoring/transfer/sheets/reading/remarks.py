"""What there is to say about a sheet: faults, which refuse it, and warnings, which do not."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from scoring.rules import Message

MAX_FAULTS = 50
MAX_QUOTED_LENGTH = 40


class Place(NamedTuple):
    """A row from 1, as a spreadsheet shows it, and perhaps a column from 0. A CSV has no name."""

    worksheet: str
    row: int
    column: int | None = None
    heading: str = ""

    @property
    def letter(self) -> str | None:
        if self.column is None:
            return None
        laps, last = divmod(self.column, len(ascii_uppercase))
        return (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[last]


class Remark(NamedTuple):
    code: str
    message: Message
    place: Place | None = None
    # The option that would settle it.
    option: str | None = None


class BadSheet(ValueError):
    def __init__(self, *faults: Remark) -> None:
        super().__init__(*faults)
        self.faults = faults


class TooLarge(BadSheet):
    pass


class AmbiguousDate(BadSheet):
    pass


@dataclass
class Remarks:
    """Collects faults, so that one refusal lists them all."""

    faults: dict[Remark, None] = field(default_factory=dict)
    warnings: list[Remark] = field(default_factory=list)

    def fault(self, code: str, place: Place, message: Message) -> None:
        self.faults[Remark(code, message, place)] = None
        if len(self.faults) == MAX_FAULTS:
            self.refuse_if_faulty()

    def warn(self, code: str, place: Place | None, message: Message) -> None:
        self.warnings.append(Remark(code, message, place))

    def refuse_if_faulty(self) -> None:
        if self.faults:
            raise BadSheet(*self.faults)


def quoted(text: str) -> str:
    """A cell's text, short enough for a message."""
    return text if len(text) <= MAX_QUOTED_LENGTH else f"{text[:MAX_QUOTED_LENGTH]}…"
