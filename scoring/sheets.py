"""A sheet as JSON. Plain dicts, since serializers would take longer than the rest of a request."""

from collections.abc import Sequence

from django.utils.translation import gettext

from scoring.models import Match, Seat, Status
from scoring.rules import ScoredRound, Sheet
from yaniv_api.core.types import Json


def present_round(scored: ScoredRound) -> Json:
    return {
        "number": scored.number,
        "caller": scored.caller,
        "hand_totals": scored.hand_totals,
        "sat_out": scored.sat_out,
        "assaf": scored.assaf,
        "assafers": scored.assafers,
        "counted": scored.counted,
        "results": [
            {
                "seat": seat,
                "points": points,
                "reduction": reduction and reduction._asdict(),
                "bonus": bonus,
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
            }
            for player, standing in zip(record.players, sheet.standings, strict=True)
        ],
        "rounds": [present_round(scored) for scored in sheet.rounds],
        "next_starter": sheet.next_starter,
        "winners": sheet.winners,
        "warnings": [
            warning._asdict() | {"detail": sheet.explain(warning).render(gettext)}
            for warning in sheet.warnings
        ],
    }


def present_seat(seat: Seat) -> Json:
    return {
        "seat": seat.number,
        "name": seat.name,
        "starting_total": seat.starting_total,
        "joined_after_round": seat.joined_after_round,
        "left_after_round": seat.left_after_round,
        "total": seat.total,
        "out": bool(seat.out_reason),
        "out_reason": seat.out_reason or None,
        "place": seat.place,
        "player_key": seat.player_key,
        "claimed_by": seat.user_id,
        "bot": seat.bot or None,
    }


def present_match(match: Match, seats: Sequence[Seat], sheet: Sheet) -> Json:
    return {
        "id": match.id,
        "kind": match.kind,
        "version": match.version,
        "title": match.title,
        "note": match.note,
        "played_at": match.played_at,
        "created_at": match.created_at,
        "finished_at": match.finished_at,
        "rematch_id": match.rematch_id,
        **present_sheet(sheet),
        "status": match.status,
        "players": [present_seat(seat) for seat in seats],
    }
