"""A match as a sheet has it: its rows, and what each adds to each player's total."""

from dataclasses import dataclass, field
from datetime import date

from scoring.transfer.sheets.reading.entries import Entry, Scores, Scoresheet
from scoring.transfer.sheets.reading.remarks import Place


@dataclass(slots=True)
class WrittenMatch:
    sheet: Scoresheet
    # In the order of play.
    entries: list[Entry] = field(default_factory=list)
    lines: list[Scores] = field(default_factory=list)
    # By the table's player, for those who have played.
    totals: dict[int, int] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return self.sheet.place(self.entries[0])

    @property
    def when(self) -> date | None:
        return self.entries[0].when

    @property
    def game(self) -> str:
        return self.entries[0].game

    @property
    def total_row(self) -> Entry | None:
        """Under its lowest row."""
        return max(self.entries[0], self.entries[-1], key=lambda it: it.row.number).total_below

    @property
    def result(self) -> list[tuple[int, str]]:
        """Totals and names, the lowest first."""
        return sorted((total, self.sheet.players[seat].name) for seat, total in self.totals.items())

    def add(self, entry: Entry, line: Scores) -> None:
        self.entries.append(entry)
        self.lines.append(line)
        for seat, points in enumerate(line):
            if points is not None:
                self.totals[seat] = self.totals.get(seat, 0) + points
