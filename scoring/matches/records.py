"""Between a match's rows and its pure record. Nothing here runs a query."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, fields, replace
from uuid import UUID, uuid4

from django.utils import timezone

from scoring import models
from scoring.models import Kind, Match, Seat, Status
from scoring.people.names import fold_name, searchable
from scoring.rules import Player, Record, Round, Rules, ScoredRound, Sheet, Tally

ROUND_COLUMNS = ("caller", "hand_totals", "sat_out", "adjustments", "note", "uuid")
SEAT_COLUMNS = (
    *("name", "starting_total", "joined_after_round", "left_after_round"),
    *(field.name for field in fields(Tally)),
    *("folded_name", "total", "out_reason", "place", "won", "took_part", "comeback"),
    *("person", "identity", "former_user", "renamed_at"),
)


def read_round(
    caller: int | None,
    hand_totals: Iterable[int | None],
    sat_out: Iterable[int] = (),
    adjustments: Iterable[int | None] = (),
    note: str = "",
    id: UUID | None = None,
) -> Round:
    resting = tuple(sorted(set(sat_out)))
    return Round(caller, tuple(hand_totals), resting, tuple(adjustments), note, id)


def identified(record: Record) -> Record:
    """With an id for each round that has none yet."""
    rounds = tuple(each if each.id else replace(each, id=uuid4()) for each in record.rounds)
    return replace(record, rounds=rounds)


def read_record(match: Match, seats: Iterable[Seat], rounds: Iterable[Round]) -> Record:
    players = tuple(
        Player(seat.name, seat.starting_total, seat.joined_after_round, seat.left_after_round)
        for seat in seats
    )
    rules = Rules.from_json(match.rules)
    return Record(rules, players, tuple(rounds), match.stopped, tuple(match.seating))


def round_rows(match: Match, rounds: Sequence[Round], skip: int = 0) -> list[models.Round]:
    return [
        models.Round(
            match=match,
            number=number,
            caller=played.caller,
            hand_totals=played.hand_totals,
            sat_out=played.sat_out,
            adjustments=played.adjustments,
            note=played.note,
            uuid=played.id or uuid4(),
        )
        for number, played in enumerate(rounds[skip:], start=skip + 1)
    ]


def fill_rows(match: Match, seats: Sequence[Seat], sheet: Sheet) -> None:
    """Copy the record, and what is derived from it for speed, onto unsaved or loaded rows."""
    record = sheet.record
    for seat, player, standing in zip(seats, record.players, sheet.standings, strict=True):
        seat.uuid = player.id or seat.uuid
        seat.name, seat.folded_name = player.name, fold_name(player.name)
        # From the standing, so that a late joiner's total stays once it has been worked out.
        seat.starting_total = standing.starting_total
        seat.joined_after_round = player.joined_after_round
        seat.left_after_round = player.left_after_round
        seat.total, seat.place = standing.total, standing.place
        seat.out_reason = standing.out_reason or ""
        seat.won = standing.seat in sheet.winners
        seat.took_part = not (
            seat.absent if match.kind == Kind.GAME else standing.seat in sheet.idle
        )
        seat.comeback = comeback(sheet, standing.seat)
        for name, count in asdict(standing.tally).items():
            setattr(seat, name, count)

    match.rules, match.stopped = record.rules.to_json(), record.stopped
    match.seating = list(record.seating)
    match.round_count = len(record.rounds)
    match.line_count = sum(played.is_line for played in record.rounds)
    match.search_text = "\n".join(
        map(searchable, [match.title, match.note, *(seat.name for seat in seats)])
    )
    if match.status != Status.WAITING:
        match.status = Status.FINISHED if sheet.finished else Status.PLAYING
        match.finished_at = (match.finished_at or timezone.now()) if sheet.finished else None


def comeback(sheet: Sheet, seat: int) -> int:
    """The most points by which a winner trailed the leader after any round. 0 for the others."""
    if seat not in sheet.winners:
        return 0
    players = sheet.record.players

    def gap(scored: ScoredRound) -> int:
        totals = {
            each.seat: each.total
            for each in scored.results
            if not each.out
            and each.seat not in sheet.idle
            and players[each.seat].joined_after_round < scored.number
        }
        return totals[seat] - min(totals.values()) if seat in totals else 0

    return max(map(gap, sheet.rounds), default=0)
