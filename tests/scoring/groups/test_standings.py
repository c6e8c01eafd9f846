import pytest

from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import copies, export, first_error, imported, leaderboard, titles
from tests.scoring.history.test_query_counts import queries
from tests.support.play import new_game, new_scorecard


@pytest.fixture
def club(ana):
    """Ben wins three in the first season, and Ana the one match of the second."""
    club = Club(ana, tz="America/New_York")
    for name, since, until in [("Old", "2020/1/1", "2020-12-31"), ("Now", "2021-01-01", None)]:
        ana.post(f"{club.path}/seasons", {"name": name, "since": since, "until": until})
    for when in ("2020-03-01T20:00Z", "2020-03-02T01:00Z", "2021-01-01T10:59Z"):
        club.play("Ben", "Cy", "Ana", played_at=when)
    club.play("Ana", "Ben", played_at="2021-01-01T11:00Z")
    return club


def test_a_season_is_days_that_start_at_six_in_the_groups_zone(ana, club):
    view = ana.get(club.path)
    old, now = (season["id"] for season in view["seasons"])

    assert view["current_season"] == now
    assert club.table(season=old, tz="Asia/Tokyo") == [("Ana", 3, 0), ("Ben", 3, 3), ("Cy", 3, 0)]
    assert club.table(season=now) == [("Ana", 1, 1), ("Ben", 1, 0)]
    ana.get("/matches", expect=404, group=Club(ana).id, season=now)
    backwards = ana.patch(f"{club.path}/seasons/{old}", {"since": "2022-01-01"}, expect=400)
    assert first_error(backwards) == ("/since", "range")


def test_only_a_season_that_is_over_has_a_champion(ana, club):
    ana.post(
        f"{club.path}/seasons", {"name": "Empty", "since": "2010-01-01", "until": "2010-01-01"}
    )

    old, empty = ana.get(f"{club.path}/champions")["results"]

    top = next(iter(leaderboard(ana, season=old["season"]["id"]).values()))
    assert old["champion"] == {key: top[key] for key in old["champion"]}
    assert (top["name"], old["match_count"], empty["champion"]) == ("Ben", 3, None)


@pytest.mark.parametrize("name", ["Abe", "Zed"])
def test_a_tied_season_is_shared_whatever_anyone_is_called(ana, name):
    club = Club(ana)
    ana.post(f"{club.path}/seasons", {"name": "Old", "since": "2020-01-01", "until": "2020-12-31"})
    tie = [(None, [5, 5, 9])]
    new_scorecard(
        ana, ("Ana", "Ben", "Cy"), tie, stopped=True, group=club.id, played_at="2020-03-01"
    )
    [before] = ana.get(f"{club.path}/champions")["results"]

    ana.patch(f"{club.path}/people/{club.people['Ben']}", {"name": name})

    [after] = ana.get(f"{club.path}/champions")["results"]
    assert [each["name"] for each in after["champions"]] == ["Ana", name]
    assert after["champion"]["player_key"] == before["champion"]["player_key"]
    assert [row["rank"] for row in leaderboard(ana, group=club.id).values()] == [1, 1, 3]


def test_a_season_ends_the_one_before_it_or_changes_nothing(ana, club):
    before = ana.get(club.path)["seasons"]
    new = {"name": "Next", "since": "2022-01-01", "follows": before[1]["id"]}

    backwards = ana.post(f"{club.path}/seasons", new | {"until": "2021-06-01"}, expect=400)
    same_day = ana.post(f"{club.path}/seasons", new | {"since": "2021-01-01"}, expect=400)

    assert (first_error(backwards), first_error(same_day)) == (
        ("/until", "range"),
        ("/since", "range"),
    )
    assert "Now starts on 2021-01-01" in same_day["detail"]
    assert ana.get(club.path)["seasons"] == before
    ana.post(f"{club.path}/seasons", new, expect=201)
    assert [each["until"] for each in ana.get(club.path)["seasons"]][1:] == ["2021-12-31", None]


def test_a_groups_revision_moves_with_its_oldest_match_too(ana, club):
    seen = {ana.get(club.path)["revision"], ana.get(club.path)["revision"]}

    card = club.play("Ana", "Ben", played_at="2001-01-01")
    seen.add(ana.get(club.path)["revision"])
    ana.put(
        f"/scorecards/{card['id']}/rounds/by-id/{card['rounds'][0]['id']}",
        {"caller": 1, "hand_totals": [9, 1]},
    )
    seen.add(ana.get(club.path)["revision"])

    assert len(seen) == 3


def test_ratings_over_time_end_at_the_table(ana, club, monkeypatch):
    def lines():
        return ana.get("/stats/ratings", group=club.id)["results"]

    ben = lines()[0]

    assert [point["date"] for point in ben["points"]] == ["2020-03-01", "2020-12-31", "2021-01-01"]
    assert {line["player_key"]: line["points"][-1]["rating"] for line in lines()} == {
        key: row["rating"] for key, row in leaderboard(ana, group=club.id).items()
    }
    monkeypatch.setattr("scoring.history.trends.MAX_POINTS_IN_A_CHART", 2)
    assert lines()[0]["points"] == ben["points"][::2]


def test_a_nemesis_has_the_widest_lead(ana, club):
    answer = ana.get("/stats/rivals", group=club.id, a="ana")

    rows = [(r["name"], r["matches"], r["ahead"], r["behind"]) for r in answer["results"]]
    assert rows == [("Ben", 4, 1, 3), ("Cy", 3, 0, 3)]
    assert answer["nemesis"] == f"person:{club.people['Cy']}"
    assert ana.get("/stats/rivals", group=club.id, a="Ben")["nemesis"] is None


@pytest.mark.parametrize("order", [("Ben", "Cy"), ("Cy", "Ben")])
def test_of_two_with_one_lead_the_nemesis_is_the_first_met(ana, order):
    club = Club(ana)
    club.play(*order, "Ana")

    nemesis = ana.get("/stats/rivals", group=club.id, a="Ana")["nemesis"]

    assert nemesis == f"person:{club.people[order[0]]}"


def test_records_name_who_set_them_and_where(ana, club):
    # Cy falls 40 behind, then catches Ana twice and wins.
    rounds = [(0, [1, 40]), (0, [5, 1]), (0, [5, 1])]
    _path, card = new_scorecard(ana, ("Ana", "Cy"), rounds, stopped=True, group=club.id)

    records = ana.get(f"{club.path}/records")

    assert {name: (each["name"], each["value"]) for name, each in records.items()} == {
        "longest_streak": ("Ben", 3),
        "most_assafs": ("Cy", 2),
        "most_assafs_in_a_match": ("Cy", 2),
        "best_comeback": ("Cy", 40),
    }
    assert records["best_comeback"]["match_id"] == card["id"]
    old = ana.get(club.path)["seasons"][0]["id"]
    assert ana.get(f"{club.path}/records", season=old)["best_comeback"] is None


def test_filters_follow_a_rename_and_a_merge(ana, club):
    club.play("Benny", "Cy", title="As Benny")
    club.merge("Ben", "Benny")
    ana.patch(f"{club.path}/people/{club.people['Ben']}", {"name": "Benjamin"})

    for who in ("benjamin", "Benny", f"person:{club.people['Ben'].upper()}"):
        assert len(titles(ana, group=club.id, player=who)) == 5
        assert len(titles(ana, group=club.id, winner=who)) == 4
    assert club.merge("Benny", "Cy", expect=409)["code"] == "shared_table"
    assert ana.get("/stats/merges", group=club.id)["results"][0]["names"] == ["Benjamin", "Benny"]


@pytest.mark.parametrize("size", [1, 12])
def test_the_queries_do_not_grow_with_the_group(api, ana, club, size):
    for number in range(size):
        club.admit(member := api.guest("Member"))
        club.play("Ana", f"Guest {number}")
    imported(ana, copies(export(ana), size), group=club.id)
    path, _card = new_scorecard(ana, group=club.id)
    game, _view = new_game(ana, bots=["weak"], group=club.id)
    counts = {
        club.path: 7,
        f"{club.path}/champions": 6,
        f"{club.path}/records": 5,
        f"/matches?group={club.id}": 6,
        f"/stats/players?group={club.id}": 5,
        f"/stats/ratings?group={club.id}": 5,
        f"/stats/rivals?group={club.id}&a=Ana": 5,
        f"/matches/export.json?group={club.id}": 12,
        path: 9,
        game: 4,
    }

    assert {each: queries(lambda each=each: member.get(each)) for each in counts} == counts
