import pytest

from tests.support.play import let_time_pass, new_game


def listed(client):
    return [(row["title"], row["free_seats"]) for row in client.get("/games/open")["results"]]


def test_a_public_table_is_listed_until_it_fills_and_deals_itself(api, ana, ben, cy):
    new_game(ana, start=False, title="Private")
    path, view = new_game(ana, start=False, title="Come in", public=True, seats=3)
    shown = cy.send("GET", "/games/open")
    assert not any(secret in shown.text for secret in (ana.id, *view["codes"].values()))
    unchanged = {"If-None-Match": shown.headers["ETag"]}
    assert cy.send("GET", "/games/open", headers=unchanged).status_code == 304

    assert ben.post(f"{path}/sit") == ben.post(f"{path}/sit")
    assert cy.get("/games/open", headers=unchanged)["results"][0]["host"] == "Ana"
    assert listed(cy) == [("Come in", 1)]

    assert (cy.post(f"{path}/sit")["status"], listed(cy)) == ("playing", [])
    assert api.guest("Di").post(f"{path}/sit", expect=409)["code"] == "game_already_started"


def test_a_private_table_is_not_there_for_a_stranger(ana, ben):
    path, _view = new_game(ana, start=False)

    ben.post(f"{path}/sit", {"version": 999}, expect=404)


def test_a_full_table_is_listed_again_when_a_seat_is_freed(ana, ben):
    rules = {"decks": 1, "hand_size": 7}
    path, _view = new_game(ana, start=False, public=True, bots=["weak"] * 5, rules=rules)
    assert (listed(ben), ben.post(f"{path}/sit", expect=409)["code"]) == ([], "table_full")

    ana.delete(f"{path}/players/1")

    assert listed(ben) == [("", 1)]


def test_seats_must_fit_the_bots_and_the_deck(ana):
    def pointer(**body):
        return ana.post("/games", body, expect=400)["errors"][0]["pointer"]

    assert pointer(seats=2, bots=["weak", "weak"]) == "/seats"
    assert pointer(seats=10, rules={"decks": 1}) == "/rules/decks"
    assert ana.post("/games", {"seats": 2, "bots": ["weak"]})["status"] == "playing"


def test_someone_removed_from_an_open_table_stays_out(ana, ben):
    path, view = new_game(ana, start=False, public=True)
    ben.post(f"{path}/sit")
    ana.delete(f"{path}/players/1")

    ben.post(f"{path}/sit", expect=403)
    assert ben.post("/games/quick")["id"] != view["id"]


def test_quick_game_opens_a_table_for_the_next_to_find_and_bots_can_fill_it(ana, ben):
    opened = ana.post("/games/quick", expect=201)
    path = f"/games/{opened['id']}"
    assert ana.post("/games/quick") == opened
    assert ben.post("/games/quick")["id"] == opened["id"]

    ben.post(f"{path}/start", {"fill_with": "normal"}, expect=403)
    let_time_pass(seconds=opened["patience_seconds"])
    view = ben.post(f"{path}/start", {"fill_with": "normal"})

    assert [player["is_bot"] for player in view["players"]] == [False, False, True, True]


def test_quick_game_takes_the_fullest_table_that_is_lively_and_brisk(api, ana, ben, cy):
    new_game(ana, ben, cy, start=False, public=True, title="Stale")
    let_time_pass(minutes=15)
    new_game(ana, ben, cy, start=False, public=True, title="Slow", turn_seconds=86_400)
    new_game(ana, start=False, public=True, title="Bots", bots=["weak"] * 3)
    new_game(ana, ben, start=False, public=True, title="Two")

    assert api.guest("Di").post("/games/quick")["title"] == "Two"


@pytest.mark.parametrize("route", ["", "/events"])
def test_a_table_is_on_offer_only_while_someone_has_it_open(api, ana, ben, cy, route):
    opened = cy.post("/games/quick")
    let_time_pass(seconds=16)
    assert (listed(ana), listed(cy), cy.post("/games/quick")["id"]) == ([], [("", 3)], opened["id"])
    other = ana.post("/games/quick")
    assert other["id"] != opened["id"]
    let_time_pass(seconds=16)

    ana.get(f"/games/{other['id']}{route}")

    [offered] = ben.get("/games/open")["results"]
    assert (offered["players"][0]["connected"], offered["id"]) == (True, other["id"])
    assert ben.post("/games/quick")["id"] == other["id"]


def test_a_table_with_nobody_to_wait_for_stays_on_offer(ana, ben):
    ana.post("/games", {"public": True, "seated": False, "seats": 2, "bots": ["weak"]})
    let_time_pass(hours=1)

    assert listed(ben) == [("", 1)]


def test_quick_game_opens_its_table_with_or_without_hints(ana, ben):
    assert ana.post("/games/quick", {"hints": False})["hints"] is False
    let_time_pass(minutes=1)
    assert ben.post("/games/quick")["hints"] is True


def test_a_program_is_marked_on_its_seats(ana, ben):
    def marks(view):
        return [player["is_bot"] for player in view["players"]]

    ben.patch("/me", {"is_bot": True})
    path, view = new_game(ana, ben)
    ana.post(f"{path}/resign")

    assert marks(view) == marks(ana.post(f"{path}/rematch")) == [False, True]


def test_the_mark_reaches_games_under_way(ana, ben):
    path, _view = new_game(ana, ben)

    ben.patch("/me", {"is_bot": True})

    assert ana.get("/games")["results"][0]["players"][1]["is_bot"]
    assert ana.get(f"{path}/events")["events"][-1]["data"] == {"seat": 1, "is_bot": True}
