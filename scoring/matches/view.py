"""A sheet as JSON. Plain dicts, since serializers would take longer than the rest of a request."""

from collections.abc import Sequence

from django.utils.translation import gettext

from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat, Status
from scoring.people.naming import present_names
from scoring.rules import Sheet
from yaniv_api.core.types import Json


def present_round(sheet: Sheet, number: int) -> Json:
    scored, played = sheet.rounds[number - 1], sheet.record.rounds[number - 1]
    adjusted = any(each is not None for each in played.adjustments)
    return {
        **({"id": str(played.id)} if played.id else {}),
        "number": number,
        "caller": scored.caller,
        "hand_totals": scored.hand_totals,
        "sat_out": scored.sat_out,
        "adjustments": [played.adjustment(each.seat) for each in scored.results if adjusted],
        "note": played.note,
        "assaf": scored.assaf,
        "assafers": scored.assafers,
        "counted": scored.counted,
        "results": [
            {
                "seat": seat,
                "points": points,
                "reduction": reduction and reduction._asdict(),
                "bonus": bonus,
                "adjustment": sheet.adjustment(number, seat) if adjusted else 0,
                "total": total,
                "out": out,
            }
            for seat, points, reduction, bonus, total, out in scored.results
        ],
    }


def present_sheet(sheet: Sheet) -> Json:
    record = sheet.record
    reductions = record.rules.reductions_in_force
    return {
        "rules": record.rules.to_json(),
        "reductions_in_force": [{"at": at, "to": to} for at, to in reductions.items()],
        "status": Status.FINISHED if sheet.finished else Status.PLAYING,
        "stopped": record.stopped,
        "seating": record.full_seating,
        "players": [
            {
                "seat": standing.seat,
                "name": player.name,
                "starting_total": standing.starting_total,
                "joined_after_round": player.joined_after_round,
                "left_after_round": player.left_after_round,
                "total": standing.total,
                "out": standing.out,
                "out_reason": standing.out_reason,
                "place": standing.place,
                "took_part": standing.seat not in sheet.idle,
            }
            for player, standing in zip(record.players, sheet.standings, strict=True)
        ],
        "rounds": [present_round(sheet, scored.number) for scored in sheet.rounds],
        "next_starter": sheet.next_starter,
        "winners": sheet.winners,
        "warnings": [
            warning._asdict() | {"detail": sheet.explain(warning).render(gettext)}
            for warning in sheet.warnings
        ],
    }


def present_seats(
    seats: Sequence[Seat], names: Sequence[str], as_entered: bool = False
) -> list[Json]:
    return [
        _seat(seat) | {"name": seat.name if as_entered else name, "present_name": name}
        for seat, name in zip(seats, names, strict=True)
    ]


def _seat(seat: Seat) -> Json:
    return {
        "id": seat.uuid,
        "seat": seat.number,
        "starting_total": seat.starting_total,
        "joined_after_round": seat.joined_after_round,
        "left_after_round": seat.left_after_round,
        "total": seat.total,
        "out": bool(seat.out_reason),
        "out_reason": seat.out_reason or None,
        "place": seat.place,
        "took_part": seat.took_part,
        "player_key": seat.player_key,
        "person": seat.person_id,
        "claimed_by": seat.user_id,
        "bot": seat.bot or None,
        "is_bot": seat.is_bot,
    }


def present_match(loaded: LoadedMatch, as_entered: bool = False) -> Json:
    """Someone who edits a record needs its names `as_entered`."""
    match, seats = loaded.match, loaded.seats
    return {
        "id": match.id,
        "kind": match.kind,
        "version": match.version,
        "title": match.title,
        "note": match.note,
        "played_at": match.played_at,
        "created_at": match.created_at,
        "finished_at": match.finished_at,
        "edited": match.edited,
        "corrected_rounds": match.corrected_rounds,
        "rematch_id": match.rematch_id,
        "group": match.group_id,
        "stake": match.stake,
        **present_sheet(loaded.sheet),
        "status": match.status,
        "players": present_seats(seats, present_names(seats, match), as_entered),
    }
