"""Removing players and spectators, and hosting with no seat."""

from tests.support.play import let_time_pass, new_game

ACCOUNT = {"username": "organiser", "password": "three low cards"}


def names(view):
    return [player["name"] for player in view["players"]]


def test_a_double_tap_on_remove_takes_one_player(ana, ben, cy):
    path, view = new_game(ana, ben, cy, start=False)
    remove = f"{path}/players/by-id/{view['players'][1]['id']}"
    cy.delete(remove, expect=403)

    assert names(ana.delete(remove)) == names(ana.delete(remove)) == ["Ana", "Cy"]


def test_a_players_code_lets_a_latecomer_watch_and_the_host_can_send_them_away(ana, ben, cy):
    path, view = new_game(ana, ben)
    code = {"code": view["codes"]["player"]}

    watching = cy.post("/games/watch", code)
    assert (watching["you"], watching["codes"]["player"]) == (None, None)
    assert ben.post("/games/watch", code)["your_seat"] == 1
    assert ben.get(f"{path}/spectators")["results"] == [{"id": cy.id, "name": "Cy"}]

    ben.delete(f"{path}/spectators/{cy.id}", expect=403)
    for user in (cy, cy, ben):
        ana.delete(f"{path}/spectators/{user.id}")
    cy.get(path, expect=404)
    assert ben.get(path)["your_seat"] == 1


def test_an_unseated_host_runs_a_table_and_sees_no_cards(ana, ben, cy):
    path, view = new_game(ana, start=False, seated=False)
    assert (view["players"], view["host_seat"], view["is_host"]) == ([], None, True)
    code = {"code": view["codes"]["player"]}
    ben.post("/games/join", code)
    ben.post(f"{path}/leave")
    for player in (ben, cy):
        player.post("/games/join", code)
    assert "Ana" in ben.post(f"{path}/start", expect=403)["detail"]

    view = ana.post(f"{path}/start")
    assert (names(view), view["you"], view["legal"]) == (["Ben", "Cy"], None, None)
    assert not any("hand" in each["data"] for each in ana.get(f"{path}/events")["events"])
    assert ana.get(f"{path}/spectators")["results"] == []
    ana.post(f"{path}/resign", expect=403)

    let_time_pass(minutes=5)
    ana.post(f"{path}/players/{view['turn_seat']}/autoplay")
    ben.post(f"{path}/resign")
    again = ana.post(f"{path}/rematch")
    assert (names(again), again["host_seat"], again["is_host"]) == (["Ben", "Cy"], None, True)


def test_a_spectator_gets_none_of_a_hosts_or_a_players_powers(ana, ben, cy):
    path, view = new_game(ana, ben, start=False)
    cy.post("/games/join", {"code": view["codes"]["spectator"]})
    let_time_pass(minutes=5)

    for route in ("start", "bots", "codes", "sit", "rematch", "players/0/autoplay"):
        cy.post(f"{path}/{route}", expect=403)
    cy.post(f"{path}/invitations", {"username": "anyone"}, expect=403)


def test_an_unseated_host_can_sit_down_or_leave(ana, ben):
    sat, _view = new_game(ana, ben, start=False, seated=False)
    left, _view = new_game(ana, ben, start=False, seated=False)
    empty, view = new_game(ana, start=False, seated=False, public=True)

    assert ana.post(f"{sat}/sit")["host_seat"] == 1
    for path in (left, empty):
        ana.post(f"{path}/leave", expect=204)

    assert (ben.get(left)["is_host"], ben.get("/games/open")["results"]) == (True, [])
    ben.post("/games/join", {"code": view["codes"]["player"]}, expect=404)


def test_their_tables_follow_them_into_an_account_and_outlive_it(api, ana, ben, cy):
    account = api.signed_in(api.post("/auth/register", ACCOUNT))
    lobby, _view = new_game(ana, ben, start=False, seated=False)
    bots_only, view = new_game(ana, seated=False, bots=["weak", "weak"])
    cy.post("/games/watch", {"code": view["codes"]["spectator"]})

    ana.post("/auth/login", ACCOUNT)
    assert names(account.post(f"{lobby}/bots")) == ["Ben", "Normal bot"]
    account.delete("/me")

    assert ben.post(f"{lobby}/start")["host_seat"] == 0
    assert (cy.get(bots_only)["host_seat"], cy.get(bots_only)["is_host"]) == (None, False)
