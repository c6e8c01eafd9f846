from tests.support.play import let_time_pass, new_game


def names(view):
    return [player["name"] for player in view["players"]]


def test_a_new_game_waits_with_its_host_in_seat_0(ana):
    view = ana.post("/games", {"bots": ["Normal", "normal"]}, expect=201)

    assert (view["status"], view["host_seat"], view["bot_delay_ms"]) == ("waiting", 0, 900)
    assert names(view) == ["Ana", "Normal bot", "Normal bot 2"]
    assert (view["you"], view["winners"]) == ({"seat": 0, "hand": [], "hand_total": 0}, [])


def test_two_people_with_one_name_share_a_table(api):
    _path, view = new_game(api.guest("A" * 40), api.guest("a" * 40), start=False)

    assert names(view) == ["A" * 40, "a" * 38 + " 2"]


def test_a_spectator_sees_no_hand_and_only_their_code_until_they_take_a_seat(ana, ben):
    _path, view = new_game(ana, start=False)

    watching = ben.post("/games/join", {"code": view["codes"]["spectator"]})
    assert (watching["you"], watching["codes"]["player"]) == (None, None)

    seated = ben.post("/games/join", {"code": view["codes"]["player"]})
    assert seated["you"]["seat"] == 1
    assert ben.post("/games/join", {"code": view["codes"]["player"]}) == seated


def test_no_seat_is_given_once_the_table_is_full_or_playing(ana, ben):
    _path, full = new_game(ana, start=False, bots=["weak"] * 9)
    _path, short = new_game(ana, start=False, bots=["weak"] * 5, rules={"decks": 1, "hand_size": 7})
    _path, playing = new_game(ana, bots=["weak"])

    for view, code in [
        (full, "table_full"),
        (short, "table_full"),
        (playing, "game_already_started"),
    ]:
        assert (
            ben.post("/games/join", {"code": view["codes"]["player"]}, expect=409)["code"] == code
        )


def test_a_deal_that_would_leave_too_small_a_stock_is_refused(ana):
    problem = ana.post("/games", {"bots": ["weak"] * 9, "rules": {"decks": 1}}, expect=400)

    assert problem["errors"][0]["pointer"] == "/rules/decks"


def test_seats_close_up_and_the_next_person_hosts_when_the_host_leaves(ana, ben):
    path, _view = new_game(ana, ben, start=False, bots=["weak"])

    ana.delete(f"{path}/players/0", expect=204)

    view = ben.get(path)
    assert (names(view), view["host_seat"], view["your_seat"]) == (["Weak bot", "Ben"], 1, 1)
    assert ben.post(f"{path}/start")["status"] == "playing"


def test_only_the_host_arranges_the_table(ana, ben):
    path, _view = new_game(ana, ben, start=False)

    for route in ("bots", "start", "codes"):
        ben.post(f"{path}/{route}", expect=403)
    ben.delete(f"{path}/players/0", expect=403)
    assert names(ana.delete(f"{path}/players/1")) == ["Ana"]
    ben.get(path, expect=404)
    assert ana.post(f"{path}/start", expect=409)["code"] == "not_enough_players"


def test_any_player_may_start_once_the_host_has_been_away_five_minutes(ana, ben):
    path, _view = new_game(ana, ben, start=False)
    let_time_pass(minutes=5)

    assert ben.post(f"{path}/start")["status"] == "playing"


def test_a_rematch_seats_everyone_again_and_the_others_learn_of_it(ana, ben):
    path, _view = new_game(ana, ben, turn_seconds=30, rules={"limit": 50})
    assert ben.post(f"{path}/rematch", expect=409)["code"] == "match_not_finished"
    ana.post(f"{path}/resign")

    again = ben.post(f"{path}/rematch", expect=201)

    assert (again["status"], again["host_seat"], names(again)) == ("waiting", 1, ["Ana", "Ben"])
    assert (again["turn_seconds"], again["rules"]["limit"]) == (30, 50)
    assert ana.get(f"{path}/events")["events"][-1]["data"] == {"rematch_id": again["id"]}
    assert ana.post(f"{path}/rematch")["id"] == ana.get(path)["rematch_id"] == again["id"]


def test_the_list_finds_the_games_where_it_is_my_turn(ana, ben):
    _path, lobby = new_game(ana, start=False)
    _path, view = new_game(ana, ben)
    on_turn, waiting = (ana, ben) if view["turn_seat"] == 0 else (ben, ana)

    def ids(client, **query):
        return [row["id"] for row in client.get("/games", **query)["results"]]

    assert ids(ana) == [view["id"], lobby["id"]]
    assert ids(ana, status="waiting") == [lobby["id"]]
    assert (ids(on_turn, my_turn="true"), ids(waiting, my_turn="true")) == ([view["id"]], [])


def test_someone_removed_from_a_rematch_cannot_get_back_in_through_the_old_game(ana, ben):
    path, _view = new_game(ana, ben)
    ana.post(f"{path}/resign")
    again = ana.post(f"{path}/rematch")
    ana.delete(f"/games/{again['id']}/players/1")

    ben.post(f"{path}/rematch", expect=403)


def test_nobody_moves_before_the_deal(ana, ben):
    path, _view = new_game(ana, ben, start=False)

    assert ana.post(f"{path}/yaniv", expect=409)["code"] == "game_not_started"
