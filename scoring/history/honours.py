"""A group's champions and records. Like the table, they are added up afresh for each request."""

from collections import Counter
from uuid import UUID

from scoring.groups.view import present_season
from scoring.history import statistics
from scoring.history.filters import select
from scoring.history.results import MatchResult, read_results
from scoring.models import Season
from scoring.models.groups import night_of
from scoring.people.in_history import People
from yaniv_api.core.types import Json

RECORDS = ("longest_streak", "most_assafs", "most_assafs_in_a_match", "best_comeback")
CHAMPION = ("player_key", "name", "rating", "matches", "wins")


def champions(people: People) -> list[Json]:
    group = people.group
    assert group, "only a group has seasons"
    past = group.seasons.filter(until__lt=group.today()).order_by("-until", "-since", "id")
    zone, results = group.zone, read_results(people, select(people, {}))
    dated = [(night_of(each.seats[0].played_at, zone), each) for each in results if past]
    return [
        _past_season(people, season, [each for day, each in dated if season.includes(day)])
        for season in past
    ]


def records(people: People, query: Json) -> Json:
    best: Json = dict.fromkeys(RECORDS)
    streaks: Counter[str] = Counter()
    assafs: Counter[str] = Counter()
    for keys, seats in read_results(people, select(people, query)):
        for key, seat in zip(keys, seats, strict=True):
            if key.startswith("bot:"):
                continue
            streaks[key] = streaks[key] + 1 if seat.won else 0
            assafs[key] += seat.assafs_made
            reached = streaks[key], assafs[key], seat.assafs_made, seat.comeback
            for record, value in zip(RECORDS, reached, strict=True):
                if value > (best[record]["value"] if best[record] else 0):
                    best[record] = {
                        "player_key": key,
                        "name": people.name_of(key),
                        "value": value,
                        "match_id": UUID(seat.match_id),
                        "played_at": seat.played_at,
                    }
    return best


def _past_season(people: People, season: Season, results: list[MatchResult]) -> Json:
    table = statistics.rank(people, results, season.since)
    humans = [row for row in table["results"] if not row["bot"]]
    top = [
        {field: row[field] for field in CHAMPION}
        for row in humans
        if row["rank"] == humans[0]["rank"]
    ]
    # In the order in which they first sat: a name can change, and a key is random.
    seated = [key for each in results for key in each.people]
    top.sort(key=lambda row: seated.index(row["player_key"]))
    return {
        "season": present_season(season),
        "match_count": table["match_count"],
        "champions": top,
        "champion": top[0] if top else None,
    }
