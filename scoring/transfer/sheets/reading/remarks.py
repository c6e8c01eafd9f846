"""What there is to say about a sheet: faults refuse it, questions hold it up, warnings do not."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from scoring.rules import Message
from yaniv_api.core.text import fold

MAX_FAULTS = 50
MAX_QUESTIONS = 20
MAX_QUOTED_LENGTH = 40


class Place(NamedTuple):
    """A row from 1, as a spreadsheet shows it, and perhaps a column from 0. A CSV has no name."""

    worksheet: str
    row: int
    column: int | None = None
    heading: str = ""

    @property
    def letter(self) -> str | None:
        return None if self.column is None else letter_of(self.column)

    @property
    def address(self) -> str:
        """As a formula would have it: `5`, `B5` or `May!B5`."""
        return f"{self.worksheet and f'{self.worksheet}!'}{self.letter or ''}{self.row}"

    def with_role(self, role: str) -> str:
        """For the `row` parameter."""
        return f"{self.address}:{role}"


def letter_of(column: int) -> str:
    laps, last = divmod(column, len(ascii_uppercase))
    return (letter_of(laps - 1) if laps else "") + ascii_uppercase[last]


class Answer(NamedTuple):
    label: Message
    # The parameters that give it, as names and values.
    query: tuple[tuple[str, str], ...]
    # What the sheet would then hold.
    outcome: Message | None = None


def answer(label: str | Message, outcome: Message | None = None, **query: str | int) -> Answer:
    texts = {True: "true", False: "false"}
    pairs = ((name, texts[it] if isinstance(it, bool) else str(it)) for name, it in query.items())
    return Answer(Message(label) if isinstance(label, str) else label, tuple(pairs), outcome)


class Remark(NamedTuple):
    code: str
    message: Message
    place: Place | None = None
    # The option that would settle it.
    option: str | None = None
    # Of a question, the likeliest first.
    answers: tuple[Answer, ...] = ()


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
    questions: list[Remark] = field(default_factory=list)

    def fault(self, code: str, place: Place, message: Message) -> None:
        self.faults[Remark(code, message, place)] = None
        if len(self.faults) == MAX_FAULTS:
            self.refuse_if_faulty()

    def warn(self, code: str, place: Place | None, message: Message) -> None:
        self.warnings.append(Remark(code, message, place))

    def ask(self, code: str, place: Place | None, message: Message, *answers: Answer) -> None:
        """Not if the answer to an earlier question would settle this one too."""
        asked = {each.query for question in self.questions for each in question.answers}
        if len(self.questions) < MAX_QUESTIONS and answers[0].query not in asked:
            self.questions.append(question(code, place, message, *answers))

    def refuse_if_faulty(self) -> None:
        """With the questions so far, since a wrong guess may be the cause."""
        if self.faults:
            raise BadSheet(*self.faults, *self.questions)


def question(code: str, place: Place | None, message: Message, *answers: Answer) -> Remark:
    return Remark(code, message, place, answers[0].query[0][0], answers)


def quoted(text: str) -> str:
    """A cell's text, short enough for a message."""
    return text if len(text) <= MAX_QUOTED_LENGTH else f"{text[:MAX_QUOTED_LENGTH]}…"


def check_named(given: Iterable[str], known: Iterable[str], template: str, option: str) -> None:
    folded = set(map(fold, known))
    for name in given:
        if fold(name) not in folded:
            raise BadSheet(Remark("not_found", Message(template, name=quoted(name)), option=option))
