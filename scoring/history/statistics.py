"""Adding results up. Nothing is kept between requests, so a correction shows at once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.history.filters import last_day, select
from scoring.history.results import MatchResult, SeatResult, read_results
from scoring.history.standings import Standings, clear_leader
from scoring.people import finding
from scoring.people.in_history import People
from scoring.people.names import fold_name
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

FORM_LENGTH = 10
INACTIVE_AFTER = timedelta(days=365)
# By match, how many took part.
Sizes = Mapping[str, int]


def leaderboard(people: People, query: Json) -> Json:
    return rank(people, read_results(people, select(people, query)), last_day(query))


def rank(people: People, matches: Iterable[MatchResult], as_of: date) -> Json:
    results: dict[str, list[SeatResult]] = defaultdict(list)
    standings, sizes = Standings(), {}
    for keys, seats in matches:
        places = tuple(seat.place for seat in seats)
        sizes[seats[0].match_id] = _size(places)
        standings.add(keys, places, sum(seat.won for seat in seats))
        for key, seat in zip(keys, seats, strict=True):
            results[key].append(seat)
    places_by_key = standings.rows()
    rows = [
        _player(people, key, results[key], sizes) | place | _presence(results[key][-1], as_of)
        for key, place in places_by_key.items()
    ]
    rows.sort(key=lambda row: (row["rank"], row["name"], row["player_key"]))
    return {"match_count": len(sizes), "clear_leader": clear_leader(places_by_key), "results": rows}


def head_to_head(people: People, query: Json) -> Json:
    a, b = finding.find(people, query["a"], "a"), finding.find(people, query["b"], "b")
    if a == b:
        raise Problem.at(["b"], "same_player", _("Choose two different players."))
    matches = read_results(people, select(people, query))
    shared = [each for each in matches if a in each.people and b in each.people]
    sizes = {seats[0].match_id: _size([s.place for s in seats]) for _keys, seats in shared}
    # Of two bots of one level, the first is taken: taking the better would flatter the level.
    meetings = [(seats[keys.index(a)], seats[keys.index(b)]) for keys, seats in shared]
    return {
        "match_count": len(meetings),
        "ties": sum(one.place == other.place for one, other in meetings),
        "a": _rival(people, a, meetings, sizes),
        "b": _rival(people, b, [(other, one) for one, other in meetings], sizes),
    }


def everyone(people: People) -> list[Json]:
    """In finished matches or not, by name."""
    keys: dict[str, set[str]] = defaultdict(set)
    for seat in people.roster:
        keys[people.key_of(seat)] |= {people.keys_of(seat)[0], seat.player_key}
    rows = [present_who(people, key) | {"keys": sorted(own)} for key, own in keys.items()]
    return sorted(rows, key=lambda row: (fold_name(row["name"]), row["player_key"]))


def present_who(people: People, key: str) -> Json:
    return {
        "player_key": key,
        "name": people.name_of(key),
        "bot": key.removeprefix("bot:") if key.startswith("bot:") else None,
        "you": key == people.own_key,
    }


def _rival(
    people: People, key: str, meetings: Sequence[tuple[SeatResult, SeatResult]], sizes: Sizes
) -> Json:
    ahead = sum(own.place < other.place for own, other in meetings)
    return _player(people, key, [own for own, _other in meetings], sizes) | {"ahead": ahead}


def _size(places: Sequence[int]) -> int:
    """In a game, the seat of someone who never came can be placed ahead of theirs."""
    return max(len(places), *places)


def _presence(latest: SeatResult, as_of: date) -> Json:
    away = as_of - latest.played_at.date()
    return {"last_played_at": latest.played_at, "inactive": away > INACTIVE_AFTER}


def _player(people: People, key: str, results: Sequence[SeatResult], sizes: Sizes) -> Json:
    def total(field: str) -> int:
        return sum(map(attrgetter(field), results))

    matches, rounds = len(results), total("rounds_played")
    calls, successful_calls = total("calls"), total("successful_calls")
    streaks = [len(list(run)) for won, run in groupby(results, attrgetter("won")) if won]
    return present_who(people, key) | {
        "matches": matches,
        "wins": sum(streaks),
        "win_rate": _ratio(sum(streaks), matches),
        "average_place": _ratio(total("place"), matches),
        "rounds": rounds,
        "points_per_round": _ratio(total("points"), rounds),
        "calls": calls,
        "successful_calls": successful_calls,
        "call_success_rate": _ratio(successful_calls, calls),
        "assafs_made": total("assafs_made"),
        "assafs_suffered": calls - successful_calls,
        "halvings": total("halvings"),
        "best_streak": max(streaks, default=0),
        "current_streak": streaks[-1] if results and results[-1].won else 0,
        "recent_form": [_form(result, sizes) for result in reversed(results[-FORM_LENGTH:])],
    }


def _form(result: SeatResult, sizes: Sizes) -> Json:
    return {
        "match_id": UUID(result.match_id),
        "place": result.place,
        "player_count": sizes[result.match_id],
        "won": result.won,
    }


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None
