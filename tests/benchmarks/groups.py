"""A group's table against a page of its list, and that list as the database grows."""

import json
import random

from tests.benchmarks.harness import Caller, Figure, at_most, median_ms
from tests.benchmarks.history import _analyse, _file, _fill, _played_by_bots, _reader

PEOPLE = [f"Player {number}" for number in range(50)]
# Matches. The small database holds one group's 1,000. The large holds 100,000 in all.
SIZES = {"few": 1000, "league": 5000, "others": 94_000}


def run(bench):
    sizes = {who: count // (5 if bench.quick else 1) for who, count in SIZES.items()}
    times, played = (3 if bench.quick else 20), _played_by_bots(sizes["few"] // 20)
    with bench.server() as small, bench.server() as large:
        alone, among_others = (_group(each, played, sizes["few"]) for each in (small, large))
        league = _group(large, played, sizes["league"])
        _fill(large, {"others": sizes["others"]})
        base, grown = median_ms(
            *(_read("/matches", *g) for g in (alone, among_others)), times=times
        )
        label = f"A group's list, {sum(sizes.values()):,} / {sizes['few']:,}"
        yield Figure(label, grown / base, "", at_most(2), f"{grown:.1f} ms against {base:.1f} ms")
        yield from _statistics(*league, sizes["league"], times)
        yield from _own_history(*league, times)


def _group(server, played, count):
    """Its owner and its id. Each match is between four of the fifty."""
    user, lots, file = (
        Caller(server.port).guest("Ana"),
        random.Random(1),
        json.loads(_file(played, count)),
    )
    for match in file["matches"]:
        match["players"] = [{"name": name} for name in lots.sample(PEOPLE, 4)]
    group = user.post("/groups", {"name": "Fridays"})["id"]
    answer = user.post(f"/matches/import?group={group}&claim=false", json.dumps(file).encode())
    assert answer["imported"] == count
    _analyse(server)
    return user, group


def _read(path, user, group):
    return _reader(user, f"{path}?group={group}")


def _statistics(user, group, count, times):
    works = [_read(path, user, group) for path in ("/matches", "/stats/players", "/stats/ratings")]
    table = user.get("/stats/players", group=group)
    assert (table["match_count"], len(table["results"])) == (count, len(PEOPLE))
    page, *figures = median_ms(*works, _reader(user, f"/groups/{group}/records"), times=times)
    targets = {"Table": at_most(20), "Ratings over time": None, "Records": None}
    for (name, target), ms in zip(targets.items(), figures, strict=True):
        detail = f"{ms:.1f} ms against {page:.1f} ms"
        yield Figure(f"{name} of {count:,} / a list page", ms / page, "", target, detail)


def _own_history(user, group, times):
    """Once a person is claimed, it is read from memberships and seats together."""
    person = user.get(f"/groups/{group}")["people"][0]["id"]
    user.post(f"/groups/{group}/people/{person}/claim", {})
    paths = (f"/matches?group={group}", "/matches", "/stats/players")
    page, own, table = median_ms(*(_reader(user, path) for path in paths), times=times)
    detail = f"{own:.1f} ms against {page:.1f} ms"
    yield Figure("A claimant's own list / the group's", own / page, "", None, detail)
    detail = f"{table:.1f} ms against {page:.1f} ms"
    yield Figure("Their leaderboard / the group's list", table / page, "", at_most(20), detail)
