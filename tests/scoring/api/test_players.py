from tests.support.play import new_scorecard

ONE_ROUND = [(0, [1, 12, 25])]


def test_a_late_joiners_total_stays_when_earlier_rounds_change(ana):
    path, _view = new_scorecard(ana, rounds=ONE_ROUND)
    view = ana.post(f"{path}/players", {"name": "Dee"}, expect=201)
    assert view["rounds"][0]["hand_totals"] == [1, 12, 25, None]

    correction = {"caller": 0, "hand_totals": [1, 2, 3, None], "version": view["version"]}
    late = ana.put(f"{path}/rounds/1", correction)["players"][3]

    assert (late["starting_total"], late["total"], late["joined_after_round"]) == (25, 25, 1)


def test_a_repeated_name_is_refused_but_a_new_spelling_of_ones_own_is_not(ana):
    path, _view = new_scorecard(ana)

    ana.post(f"{path}/players", {"name": "BEN"}, expect=400)
    ana.patch(f"{path}/players/0", {"name": "ben"}, expect=400)
    assert ana.patch(f"{path}/players/1", {"name": "BEN"})["players"][1]["name"] == "BEN"


def test_leaving_can_be_undone_even_when_it_ended_the_match(ana):
    path, before = new_scorecard(ana, ["Ana", "Ben"], [(0, [1, 9])])

    view = ana.patch(f"{path}/players/0", {"left": True})
    assert (view["winners"], view["players"][0]["out_reason"]) == ([1], "left")

    assert ana.patch(f"{path}/players/0", {"left": False})["players"] == before["players"]


def test_a_player_may_sit_a_round_out(ana):
    path, _view = new_scorecard(ana)

    view = ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, None, 9], "sat_out": [1]})

    assert (view["rounds"][0]["sat_out"], view["warnings"]) == ([1], [])


def test_a_starting_total_above_the_limit_is_refused(ana):
    path, _view = new_scorecard(ana)

    problem = ana.patch(f"{path}/players/1", {"starting_total": 101}, expect=400)

    assert problem["errors"][0]["pointer"] == "/starting_total"


def test_only_a_last_seat_with_no_hand_can_be_removed(ana):
    path, before = new_scorecard(ana, rounds=ONE_ROUND)
    assert ana.delete(f"{path}/players/2", expect=409)["code"] == "seat_in_use"
    ana.post(f"{path}/players", {"name": "Dee"})
    ana.post(f"{path}/players", {"name": "Eli"})

    assert ana.delete(f"{path}/players/3", expect=409)["code"] == "seat_in_use"
    ana.delete(f"{path}/players/4")
    ana.delete(f"{path}/players/3")

    assert ana.get(path)["players"] == before["players"]


def test_a_table_keeps_between_two_and_sixteen_seats(ana):
    duel, _view = new_scorecard(ana, ["Ana", "Ben"])
    crowd, _view = new_scorecard(ana, [f"Player {n}" for n in range(16)])

    assert ana.delete(f"{duel}/players/1", expect=409)["code"] == "not_enough_players"
    assert ana.post(f"{crowd}/players", {"name": "Dee"}, expect=409)["code"] == "table_full"
