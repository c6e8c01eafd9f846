import pytest

from tests.scoring.history.arrange import claim, finished, first_error, titles
from tests.support.play import new_game, new_scorecard


def test_both_kinds_are_listed_newest_first(ana):
    card = finished(ana, "Ana", "Ben", title="Old", played_at="2020-03-01T10:00:00Z")
    _path, game = new_game(ana, bots=["weak"])

    newer, older = ana.get("/matches")["results"]

    assert (newer["id"], newer["kind"], newer["status"]) == (game["id"], "game", "playing")
    assert (newer["your_seat"], newer["has_replay"]) == (0, False)
    assert (older["round_count"], older["winners"], older["your_seat"]) == (1, [0], None)
    for field in ("id", "title", "played_at", "rules", "players"):
        assert older[field] == card[field]


def test_a_penalty_is_on_record_but_was_not_dealt(ana):
    path, view = new_scorecard(ana, rounds=[(0, [1, 9, 9])] * 2)
    ana.post(
        f"{path}/rounds",
        {
            "caller": None,
            "hand_totals": [None] * 3,
            "adjustments": [5, None, None],
            "before": view["rounds"][1]["id"],
        },
    )
    ana.delete(f"{path}/rounds/by-id/{view['rounds'][1]['id']}")

    [row], [deleted, _inserted] = (
        ana.get(each)["results"] for each in ("/matches", f"{path}/changes")
    )

    assert (row["round_count"], row["rounds_dealt"]) == (2, 1)
    assert (deleted["before"]["number"], deleted["before"]["rounds_dealt"]) == (3, 2)


def test_a_match_is_its_scorecards_sheet_without_the_codes(ana):
    card = finished(ana, "Ana", "Ben", note="On the train")

    match = ana.get(f"/matches/{card['id']}")

    assert card.keys() - match.keys() == {"codes", "members"}
    assert all(match[key] == card[key] for key in card.keys() & match.keys())


def test_a_lobby_can_be_listed_and_read(ana):
    _path, game = new_game(ana, start=False)

    assert [row["id"] for row in ana.get("/matches", status="waiting")["results"]] == [game["id"]]
    assert ana.get(f"/matches/{game['id']}")["rounds"] == []


def test_pages_keep_their_filters_and_miss_nothing_among_equal_times(ana):
    when = "2026-03-01T10:00:00Z"
    wanted = {finished(ana, "Ana", "Ben", played_at=when)["id"] for _ in range(5)}
    finished(ana, "Ana", "Cy", played_at=when)

    page, seen = {"next": "/matches?player=Ana&player=Ben&page_size=2"}, []
    while page["next"]:
        page = ana.get(page["next"])
        seen += [row["id"] for row in page["results"]]

    assert sorted(seen) == sorted(wanted)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"kind": "Game"}, [""]),
        ({"kind": "scorecard", "status": "playing"}, ["Open"]),
        ({"status": "finished"}, ["Kyoto 100%", "Hostel"]),
        ({"player": " ＢＥＮ "}, ["Open", "Hostel"]),
        ({"player": "name:ben"}, ["Open", "Hostel"]),
        ({"player": ["Ben", "Cy"]}, ["Open"]),
        ({"player": "bot:weak"}, [""]),
        ({"player": "weak bot"}, [""]),
        ({"player": "Be"}, []),
        ({"player": "user:nobody"}, []),
        ({"winner": "ben"}, ["Hostel"]),
        ({"winner": "Ana"}, []),
        ({"search": "HOST"}, ["Hostel"]),
        ({"search": "rain ben"}, ["Hostel"]),
        ({"search": "ﾕｷ"}, ["Kyoto 100%"]),
        ({"search": "%"}, ["Kyoto 100%"]),
        ({"search": "_"}, []),
        (
            {"search": " ", "kind": "", "player": "", "since": ""},
            ["", "Open", "Kyoto 100%", "Hostel"],
        ),
    ],
)
def test_filters(ana, filters, expected):
    finished(ana, "Ben", "Ana", title="Hostel", note="In the rain")
    finished(ana, "ユキ", "Ana", title="Kyoto 100%")
    new_scorecard(ana, ("Ben", "Cy"), title="Open")
    new_game(ana, bots=["weak"])

    assert titles(ana, **filters) == expected


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("since=2026-03-31&until=2026-03-31", True),
        ("since=2026-04-01", False),
        ("since=2026-04-01&until=2026-04-01&tz=Asia/Tokyo", True),
        ("until=2026-03-31&tz=asia/tokyo", False),
        ("since=２０２６/4/1&tz=Asia/Tokyo", True),
        ("until=2026-03-31&tz=America/New York", True),
        ("since=2026-04-01T05:00:00%2B09:00&until=2026-04-01T05:00:00%2B09:00", True),
        ("since=2026-04-01T05:00:00+09:00", True),
        ("since=2026-04-01T05:00:01+09:00", False),
        ("since=2026-04-01 05:00&tz=Asia/Tokyo", True),
        ("until=2026-03-31T19:59:59Z&tz=America/Lima", False),
    ],
)
def test_dates_are_the_viewers_own(ana, query, found):
    finished(ana, "Ana", "Ben", played_at="2026-03-31T20:00:00Z")

    assert bool(ana.get(f"/matches?{query}")["results"]) is found


def test_a_day_whose_last_hour_repeats_keeps_it(ana):
    finished(ana, "Ana", "Ben", title="Late", played_at="2024-04-06T23:30:00-04:00")

    assert titles(ana, until="2024-04-06", tz="America/Santiago") == ["Late"]


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("since=01/02/2026", ("/since", "invalid")),
        ("until=2026-02-30", ("/until", "invalid")),
        ("until=9999-12-31", ("/until", "range")),
        ("tz=../etc", ("/tz", "invalid")),
        ("kind=cards", ("/kind", "invalid_choice")),
        ("winner=Ana&winner=Ben", ("/winner", "invalid")),
        ("players=Ana", ("/players", "unknown_field")),
    ],
)
def test_a_bad_filter_is_named(ana, query, error):
    assert first_error(ana.get(f"/matches?{query}", expect=400)) == error


def test_a_person_is_found_under_every_name_that_is_theirs(ana, ben):
    claim(ben, finished(ana, "Benny", "Ana", title="Claimed"), 0)
    claim(ben, finished(ana, "Ana", "Ben", title="Also claimed"), 1)
    finished(ana, "benny", "Ana", title="Unclaimed")

    for person in (f"user:{ben.id}", "name:benny", "Ben"):
        assert titles(ana, player=person) == ["Unclaimed", "Also claimed", "Claimed"]
        assert titles(ana, winner=person) == ["Unclaimed", "Claimed"]


def test_a_match_in_play_stays_in_my_history(ana):
    for _path, match in (new_scorecard(ana), new_game(ana, bots=["weak"])):
        assert not ana.get(f"/matches/{match['id']}")["deletion"]["allowed"]
        ana.delete(f"/matches/{match['id']}", expect=403)

    assert len(titles(ana)) == 2
