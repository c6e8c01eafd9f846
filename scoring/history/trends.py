"""Statistics that follow players through time, or against each other."""

from collections import Counter, defaultdict
from datetime import date

from scoring.history.filters import select, zone_of
from scoring.history.rating import Rating, rate
from scoring.history.results import read_results
from scoring.history.statistics import present_who
from scoring.models.groups import night_of
from scoring.people import finding
from scoring.people.in_history import People
from yaniv_api.core.types import Json

MAX_POINTS_IN_A_CHART = 100


def ratings_over_time(people: People, query: Json) -> Json:
    ratings: dict[str, Rating] = defaultdict(Rating)
    days: dict[str, dict[date, float]] = defaultdict(dict)
    zone = zone_of(query)
    for keys, seats in read_results(people, select(people, query)):
        rate([ratings[key] for key in keys], [seat.place for seat in seats])
        moment = seats[0].played_at
        day = night_of(moment, zone) if people.group else moment.astimezone(zone).date()
        for key in keys:
            days[key][day] = ratings[key].mean
    return {
        "results": [
            present_who(people, key) | {"points": _points(days[key])}
            for key in sorted(days, key=lambda key: (-ratings[key].mean, key))
        ]
    }


def rivals(people: People, query: Json) -> Json:
    own = finding.find(people, query["a"], "a")
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for keys, seats in read_results(people, select(people, query)):
        if own in keys:
            place = seats[keys.index(own)].place
            # Of two bots of one level, the first is taken, as in a head-to-head.
            for key in dict.fromkeys(each for each in keys if each != own):
                other = seats[keys.index(key)]
                outcome = "ahead" if place < other.place else "behind"
                tallies[key]["ties" if place == other.place else outcome] += 1
    rows = [
        present_who(people, key)
        | {"matches": tally.total(), **{each: tally[each] for each in ("ahead", "behind", "ties")}}
        for key, tally in tallies.items()
    ]
    # Of equal leads, the first met: a name can change, and a key is random.
    worst = min(rows, key=lambda row: row["ahead"] - row["behind"], default=None)
    rows.sort(key=lambda row: (-row["matches"], row["name"], row["player_key"]))
    nemesis = worst["player_key"] if worst and worst["behind"] > worst["ahead"] else None
    return present_who(people, own) | {"nemesis": nemesis, "results": rows}


def _points(days: dict[date, float]) -> list[Json]:
    """Past the most, evenly thinned, keeping the first and the last."""
    points, most = list(days.items()), MAX_POINTS_IN_A_CHART
    if len(points) > most:
        points = [points[step * (len(points) - 1) // (most - 1)] for step in range(most)]
    return [{"date": day, "rating": round(rating)} for day, rating in points]
