"""The parts of a match or a group as a change stores them: plain JSON, which compares as it is."""

from collections.abc import Sequence

from scoring.matches.loaded import LoadedMatch
from scoring.models import Group, Match, Person, Season, Seat
from scoring.rules import Round
from yaniv_api.accounts.models import User
from yaniv_api.core.times import in_json
from yaniv_api.core.types import Json


def of_match(match: Match, seats: Sequence[Seat]) -> Json:
    return {
        "id": str(match.id),
        "title": match.title,
        "played_at": _moment(match),
        "players": [{"id": str(seat.uuid), "name": seat.name} for seat in seats],
    }


def of_details(loaded: LoadedMatch) -> Json:
    match = loaded.match
    return {
        "title": match.title,
        "note": match.note,
        "played_at": _moment(match),
        "stopped": match.stopped,
        "seating": list(loaded.record.full_seating),
        "rules": loaded.rules.to_json(),
        "stake": match.stake,
    }


def of_round(loaded: LoadedMatch, number: int) -> Json:
    played = loaded.rounds[number - 1]
    return _played(played, len(loaded.seats)) | {
        "number": number,
        "rounds_dealt": sum(not each.is_line for each in loaded.rounds[:number]),
        "note": played.note,
    }


def _played(played: Round, seats: int) -> Json:
    return {
        "id": str(played.id),
        "caller": played.caller,
        "hand_totals": [played.hand(seat) for seat in range(seats)],
        "sat_out": list(played.sat_out),
        "adjustments": [played.adjustment(seat) for seat in range(seats)],
    }


def of_player(seat: Seat) -> Json:
    return {
        "id": str(seat.uuid),
        "seat": seat.number,
        "name": seat.name,
        "person": seat.person_id and str(seat.person_id),
        "starting_total": seat.starting_total,
        "left_after_round": seat.left_after_round,
    }


def of_result(loaded: LoadedMatch) -> object:
    """All that statistics can show of it, and so not its title, notes or date."""
    seats = [(s.person_id or s.folded_name, s.total, s.place, s.took_part) for s in loaded.seats]
    rounds = [_played(each, len(seats)) for each in loaded.rounds]
    return loaded.match.status, seats, rounds


def of_outcome(loaded: LoadedMatch) -> Json:
    players = [{"name": seat.name, "total": seat.total} for seat in loaded.seats]
    return {"played_at": _moment(loaded.match), "players": players, "rounds": len(loaded.rounds)}


def of_member(user: User, role: str) -> Json:
    return {"user_id": str(user.pk), "name": user.name, "role": role}


def of_settings(group: Group) -> Json:
    plain = {name: getattr(group, name) for name in ("name", "tz", "corrections", "stake")}
    return plain | {"rules": group.house_rules.to_json()}


def of_person(person: Person) -> Json:
    return {"id": str(person.id), "name": person.name, "archived": person.archived}


def of_season(season: Season) -> Json:
    days = {"since": str(season.since), "until": season.until and str(season.until)}
    return {"id": str(season.id), "name": season.name, **days}


def differences(before: Json, after: Json) -> tuple[Json, Json]:
    """Each with only the fields that differ, and of its rules only the options that do."""
    names = [name for name in after if before[name] != after[name]]
    old, new = ({name: each[name] for name in names} for each in (before, after))
    if "rules" in names:
        old["rules"], new["rules"] = differences(before["rules"], after["rules"])
    return old, new


def _moment(match: Match) -> str:
    return in_json(match.played_at)
