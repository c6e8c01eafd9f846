"""A finished game, step by step, from its stored events with every hidden part shown."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from uuid import UUID

from games.services.events import NOBODY
from scoring.matches.loaded import LoadedMatch
from scoring.matches.view import present_round, present_seats
from scoring.models import Event
from scoring.people.naming import present_names
from yaniv_api.core.live.feed import render
from yaniv_api.core.types import Json

STEP_FIELDS = ("seat", "played_by", "discard", "draw", "drawn", "slapped", "new_stock")
EVENTS_AT_ONCE = 500
PIECE_BYTES = 64 * 1024


def write_replay(loaded: LoadedMatch, user_id: UUID) -> Iterator[bytes]:
    """As JSON in pieces, so that the longest game needs no more memory than a short one."""
    match, own = loaded.match, loaded.seat_of(user_id)
    heading = {
        "id": match.id,
        "played_at": match.played_at,
        "rules": match.full_rules,
        "players": present_seats(loaded.seats, present_names(loaded.seats, match)),
        "winners": loaded.sheet.winners,
        "your_seat": own.number if own else None,
    }
    piece = render(heading).removesuffix(b"}") + b',"rounds":['
    for played in replay_rounds(loaded):
        piece += (b"," if played["number"] > 1 else b"") + render(played)
        if len(piece) >= PIECE_BYTES:
            yield piece
            piece = b""
    yield piece + b"]}"


def replay_rounds(loaded: LoadedMatch, first: int = 1) -> Iterator[Json]:
    totals, skipped = [seat.starting_total for seat in loaded.seats], 0
    if first > 1:
        totals = [result.total for result in loaded.sheet.rounds[first - 2].results]
        deals = loaded.match.events.filter(type="round_dealt").order_by("seq")
        skipped = deals.values_list("seq", flat=True)[first - 1] - 1
    for number, steps in enumerate(_steps_by_round(_events(loaded, skipped)), start=first):
        # A resignation can end the game in a round that is then never scored.
        scored = loaded.sheet.rounds[number - 1] if number <= loaded.match.round_count else None
        yield {
            "number": number,
            "starter": steps[0]["table"]["turn_seat"],
            "totals": totals,
            "steps": steps,
            "result": present_round(loaded.sheet, number) if scored else None,
        }
        totals = [result.total for result in scored.results] if scored else totals


def _events(loaded: LoadedMatch, skipped: int) -> Iterator[Event]:
    """A query for each batch, since no cursor can follow the pieces from thread to thread."""
    for after in range(skipped, loaded.match.version, EVENTS_AT_ONCE):
        batch = loaded.match.events.filter(seq__gt=after, seq__lte=after + EVENTS_AT_ONCE)
        yield from batch.order_by("seq")


def _steps_by_round(events: Iterable[Event]) -> Iterator[list[Json]]:
    steps: list[Json] = []
    for event in events:
        if event.type == "round_dealt":
            if steps:
                yield steps
            steps = [_deal(event)]
        elif steps:
            _follow(steps, event)
    if steps:
        steps[-1]["table"]["turn_seat"] = None
        yield steps


def _follow(steps: list[Json], event: Event) -> None:
    data, last = event.public, steps[-1]
    table = last["table"]
    match event.type:
        case "turn_started":
            table["turn_seat"] = data["seat"]
        case "turn_played":
            steps.append(_turn(event, table))
        case "stock_reshuffled":
            last["new_stock"] = event.by_seat[str(NOBODY)]["stock"]
            table["stock_count"] = data["stock_count"]
        case "player_left":
            after = _with_hand(table, data["seat"], None, None)
            steps.append(_step("resign", event.at, after, seat=data["seat"]))
        case "yaniv_called":
            steps.append(_step("yaniv", event.at, table | {"turn_seat": None}, **data))
        case "round_scored" if data["caller"] is None:
            cause = "turn_limit" if table["stock_count"] else "empty_stock"
            steps.append(_step(cause, event.at, table))


def _deal(event: Event) -> Json:
    data = event.public
    seats = [event.by_seat.get(str(seat), {}) for seat in range(len(data["card_counts"]))]
    table = {
        "hands": [seat.get("hand") for seat in seats],
        "hand_totals": [seat.get("hand_total") for seat in seats],
        "discard": data["discard"],
        "stock_count": data["stock_count"],
        "turn_seat": data["starter"],
    }
    return _step("deal", event.at, table, new_stock=event.by_seat[str(NOBODY)]["stock"])


def _turn(event: Event, before: Json) -> Json:
    data = event.public | event.by_seat[str(event.public["seat"])]
    table = _with_hand(before, data["seat"], data["hand"], data["hand_total"]) | {
        "discard": data["discard"] + ([data["slapped"]] if data["slapped"] else []),
        "stock_count": data["stock_count"],
        "turn_seat": None,
    }
    return _step("turn", event.at, table, **data)


def _with_hand(table: Json, seat: int, hand: list[str] | None, total: int | None) -> Json:
    hands, totals = list(table["hands"]), list(table["hand_totals"])
    hands[seat], totals[seat] = hand, total
    return table | {"hands": hands, "hand_totals": totals}


def _step(type: str, at: datetime, table: Json, **details: object) -> Json:
    return {
        "type": type,
        "at": at,
        **{key: details.get(key) for key in STEP_FIELDS},
        "table": table,
    }
