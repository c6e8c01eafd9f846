from tests.scoring.history.arrange import claim, finished, first_error, leaderboard, titles
from tests.support.play import new_game, new_scorecard


def test_a_worked_example(ana):
    rounds = [(0, [4, 3]), (0, [2, 47]), (1, [30, 5])]
    _path, card = new_scorecard(ana, ("Ana", "Ben"), rounds, stopped=True)

    answer = ana.get("/stats/players")

    winner, loser = answer["results"]
    assert (answer["match_count"], winner["name"], winner["halvings"]) == (1, "Ben", 1)
    assert (winner["assafs_made"], winner["current_streak"]) == (1, 1)
    assert loser == {
        "player_key": "name:ana",
        "name": "Ana",
        "bot": None,
        "you": False,
        "matches": 1,
        "wins": 0,
        "win_rate": 0,
        "average_place": 2,
        "rounds": 3,
        "points_per_round": 21.3333,
        "calls": 2,
        "successful_calls": 1,
        "call_success_rate": 0.5,
        "assafs_made": 0,
        "assafs_suffered": 1,
        "halvings": 0,
        "best_streak": 0,
        "current_streak": 0,
        "recent_form": [{"match_id": card["id"], "place": 2, "player_count": 2, "won": False}],
        "rank": 2,
        "rating": 980,
        "rating_low": 866,
        "rating_high": 1095,
        "expected_wins": 0.5,
        "chance_best": 0.2819,
        "contender": True,
        "last_played_at": card["played_at"],
        "inactive": False,
        "provisional": True,
    }


def test_unfinished_matches_do_not_count(ana):
    new_scorecard(ana, rounds=[(0, [1, 2, 3])])
    new_game(ana, bots=["weak"])

    assert ana.get("/stats/players") == {"match_count": 0, "clear_leader": None, "results": []}


def test_a_corrected_round_shows_at_once(ana):
    card = finished(ana, "Ana", "Ben")
    assert leaderboard(ana)["name:ana"]["wins"] == 1

    correction = {"caller": 0, "hand_totals": [4, 3], "version": card["version"]}
    ana.put(f"/scorecards/{card['id']}/rounds/1", correction)

    assert leaderboard(ana)["name:ana"]["wins"] == 0


def test_fixing_a_misspelt_name_merges_the_records(ana):
    finished(ana, "Ana", "Ben")
    card = finished(ana, "ＡＮＡ", "Bne")
    assert leaderboard(ana).keys() == {"name:ana", "name:ben", "name:bne"}

    ana.patch(f"/scorecards/{card['id']}/players/1", {"name": "ben"})

    assert [row["matches"] for row in leaderboard(ana).values()] == [2, 2]


def test_a_name_joins_its_one_claimant_and_not_one_of_two(ana, ben, cy):
    finished(ana, "Alex", "Ana", played_at="2020-01-01T00:00:00Z")
    claim(ben, finished(ana, "Alex", "Ana"), 0)
    assert leaderboard(ana)[f"user:{ben.id}"]["matches"] == 2
    assert leaderboard(ana, until="2020-12-31")[f"user:{ben.id}"]["matches"] == 1

    claim(cy, finished(ana, "Alex", "Ana"), 0)

    rows = leaderboard(ana)
    assert [rows[key]["matches"] for key in (f"user:{ben.id}", f"user:{cy.id}", "name:alex")] == [
        1
    ] * 3
    problem = ana.get("/stats/head-to-head", a="Ana", b="alex", expect=400)
    assert first_error(problem) == ("/b", "ambiguous_player")
    assert f"user:{cy.id}" in problem["detail"]


def test_a_claim_that_i_cannot_see_changes_nothing_for_me(ana, ben):
    finished(ana, "Ana", "Ben")
    claim(ben, finished(ben, "Ben", "Cy"), 0)

    assert leaderboard(ana).keys() == {"name:ana", "name:ben"}


def test_someone_with_my_name_at_my_table_is_not_me(ana):
    claim(ana, finished(ana, "Ana", "Ben"), 0)
    claim(ana, finished(ana, "Ana", "Ana K", title="Two Anas"), 1)

    me, other = (leaderboard(ana)[key] for key in (f"user:{ana.id}", "namesake:ana"))

    assert (me["you"], me["matches"], me["wins"], other["matches"]) == (True, 2, 1, 1)
    assert titles(ana, winner="namesake:ana") == ["Two Anas"]
    rivals = ana.get("/stats/head-to-head", a=me["player_key"], b="namesake:ana")
    assert (rivals["a"]["ahead"], rivals["b"]["ahead"]) == (0, 1)


def test_bots_are_listed_by_level(ana):
    for bots in (["weak"], ["weak", "weak"]):
        path, _view = new_game(ana, bots=bots)
        ana.post(f"{path}/resign")
    # With two bots left, the second game goes on.
    assert leaderboard(ana)["bot:weak"]["matches"] == 1

    [exported] = ana.get("/matches/export.json", status="playing")["matches"]
    ana.post("/matches/import", _as_new(exported | {"stopped": True}))

    weak = leaderboard(ana)["bot:weak"]
    assert (weak["name"], weak["bot"], weak["matches"], weak["wins"]) == ("Weak bot", "weak", 3, 3)


def _as_new(match):
    fresh = match | {"id": "00000000-0000-4000-8000-000000000001"}
    return {"format": "yaniv-matches", "version": 1, "matches": [fresh]}


def test_one_lucky_win_does_not_top_the_board(ana):
    for _ in range(3):
        finished(ana, "Ana", "Ben")
        finished(ana, "Ben", "Ana")
    finished(ana, "Visitor", "Ana", "Ben")

    assert [row["name"] for row in leaderboard(ana).values()] == ["Ana", "Ben", "Visitor"]


def test_head_to_head_counts_only_the_matches_that_both_played(ana):
    finished(ana, "Cy", "Ana", "Ben", played_at="2020-01-01T00:00:00Z")
    finished(ana, "Ben", "Cy")
    new_scorecard(ana, ("Ana", "Ben"), [(None, [9, 9])], stopped=True)

    answer = ana.get("/stats/head-to-head", a="ana", b="name:ben")

    assert (answer["match_count"], answer["ties"]) == (2, 1)
    assert [(answer[s]["name"], answer[s]["ahead"], answer[s]["wins"]) for s in "ab"] == [
        ("Ana", 1, 1),
        ("Ben", 0, 1),
    ]
    never = ana.get("/stats/head-to-head", a="ana", b="ben", until="2019-01-01")
    assert (never["match_count"], never["a"]["name"], never["a"]["win_rate"]) == (0, "Ana", None)


def test_head_to_head_needs_two_known_people(ana):
    claim(ana, finished(ana, "Ana", "Ben"), 0)

    for query, error in [
        ({"a": "Ana"}, ("/b", "required")),
        ({"a": "Zed", "b": "Ben"}, ("/a", "unknown_player")),
        ({"a": "Ana", "b": f"user:{ana.id}"}, ("/b", "same_player")),
    ]:
        assert first_error(ana.get("/stats/head-to-head", expect=400, **query)) == error
