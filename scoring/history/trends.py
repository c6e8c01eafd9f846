"""Statistics that follow players through time, or against each other."""

from collections import Counter, defaultdict
from datetime import date

from scoring.history.filters import select, zone_of
from scoring.history.rating import Rating, rate
from scoring.history.results import read_results
from scoring.history.statistics import present_who
from scoring.people.in_history import People
from yaniv_api.core.types import Json

MAX_POINTS_IN_A_CHART = 100


def ratings_over_time(people: People, query: Json) -> Json:
    ratings: dict[str, Rating] = defaultdict(Rating)
    days: dict[str, dict[date, float]] = defaultdict(dict)
    names, zone = {}, zone_of(query)
    for keys, seats in read_results(people, select(people, query), in_full=True):
        rate([ratings[key] for key in keys], [seat.place for seat in seats])
        day = seats[0].played_at.astimezone(zone).date()
        for key, seat in zip(reversed(keys), reversed(seats), strict=True):
            days[key][day], names[key] = ratings[key].mean, seat.name
    return {
        "results": [
            present_who(people, key, names[key]) | {"points": _points(days[key])}
            for key in sorted(days, key=lambda key: (-ratings[key].mean, key))
        ]
    }


def rivals(people: People, query: Json) -> Json:
    own, own_name = people.find(query["a"], "a")
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    names = {}
    for keys, seats in read_results(people, select(people, query)):
        if own in keys:
            place = seats[keys.index(own)].place
            # Of two bots of one level, the first is taken, as in a head-to-head.
            for key in set(keys) - {own}:
                other = seats[keys.index(key)]
                outcome = "ahead" if place < other.place else "behind"
                tallies[key]["ties" if place == other.place else outcome] += 1
                names[key] = other.name
    rows = [
        present_who(people, key, names[key])
        | {"matches": tally.total(), **{each: tally[each] for each in ("ahead", "behind", "ties")}}
        for key, tally in tallies.items()
    ]
    rows.sort(key=lambda row: (-row["matches"], row["name"], row["player_key"]))
    worst = min(rows, key=lambda row: row["ahead"] - row["behind"], default=None)
    nemesis = worst["player_key"] if worst and worst["behind"] > worst["ahead"] else None
    return present_who(people, own, own_name) | {"nemesis": nemesis, "results": rows}


def _points(days: dict[date, float]) -> list[Json]:
    """Past the most, evenly thinned, keeping the first and the last."""
    points, most = list(days.items()), MAX_POINTS_IN_A_CHART
    if len(points) > most:
        points = [points[step * (len(points) - 1) // (most - 1)] for step in range(most)]
    return [{"date": day, "rating": round(rating)} for day, rating in points]
