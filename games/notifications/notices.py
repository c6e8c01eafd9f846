"""What a change to a match gives notice of. Each is built field by field, so none has a card."""

from collections.abc import Iterator
from typing import NamedTuple
from uuid import UUID

from games.notifications.models import Type
from games.services import schedule
from scoring.matches.loaded import LoadedMatch
from scoring.models import Event, Kind
from scoring.people.naming import present_names
from yaniv_api.core.types import Json

TOLD = {Type.TURN_STARTED, Type.ROUND_SCORED, Type.MATCH_FINISHED, Type.GAME_STARTED}


class Notice(NamedTuple):
    type: Type
    # What an endpoint must have subscribed to.
    topic: str
    event: Event


def topic_of(type: str, user_id: UUID) -> str:
    return f"{type} {user_id}" if type == Type.YOUR_TURN else type


def notices_of(loaded: LoadedMatch) -> Iterator[Notice]:
    """Of its unsaved events. It runs no query."""
    for event in loaded.new_events:
        if event.type in TOLD:
            yield Notice(Type(event.type), event.type, event)
        is_for_a_person = event.type == Type.TURN_STARTED and schedule.waits_for_a_person(loaded)
        if is_for_a_person and (user_id := loaded.seats[event.public["seat"]].user_id):
            yield Notice(Type.YOUR_TURN, topic_of(Type.YOUR_TURN, user_id), event)


def data_of(loaded: LoadedMatch, notice: Notice) -> Json:
    public, data = notice.event.public, about(loaded)
    match notice.type:
        case Type.YOUR_TURN | Type.TURN_STARTED:
            data |= {name: public[name] for name in ("seat", "deadline", "away_at")}
            data["round_number"] = loaded.match.game.round_number
        case Type.ROUND_SCORED:
            data |= {name: public[name] for name in ("caller", "assaf")}
            data["round_number"] = public["number"]
            data["points"] = [result["points"] for result in public["results"]]
        case Type.MATCH_FINISHED:
            data["winners"] = public["winners"]
    return data


def about(loaded: LoadedMatch) -> Json:
    match, seats = loaded.match, loaded.seats
    # As the match's own view calls them.
    names = (
        [seat.name for seat in seats] if match.kind == Kind.GAME else present_names(seats, match)
    )
    players = [
        {"seat": seat.number, "name": name, "total": seat.total, "out": bool(seat.out_reason)}
        for seat, name in zip(seats, names, strict=True)
    ]
    return {"kind": match.kind, "version": match.version, "players": players}
