from tests.support.client import Client
from tests.support.play import new_game

ACCOUNT = {"username": "ana", "password": "three low cards"}
CHANGE = {"current_password": "three low cards", "new_password": "two jokers and an ace"}


def test_a_name_can_be_changed(ana):
    ana.patch("/me", {"name": "יניב"})

    assert ana.get("/me")["name"] == "יניב"


def test_a_new_password_signs_other_devices_out_but_not_programs(api, ana):
    phone = api.signed_in(ana.post("/auth/register", ACCOUNT))
    program = Client(api.http, ana.post("/me/tokens", {"name": "my bot"})["token"])

    ana.post("/me/password", CHANGE, expect=204)

    assert [each.send("GET", "/me").status_code for each in (ana, phone, program)] == [
        200,
        401,
        200,
    ]
    api.post("/auth/login", ACCOUNT, expect=401)
    api.post("/auth/login", ACCOUNT | {"password": CHANGE["new_password"]}, expect=200)


def test_a_password_change_needs_the_old_password(ana):
    assert ana.post("/me/password", CHANGE, expect=409)["code"] == "not_registered"
    ana.post("/auth/register", ACCOUNT)

    problem = ana.post("/me/password", CHANGE | {"current_password": "a guess"}, expect=400)

    assert problem["errors"][0]["pointer"] == "/current_password"


def test_only_its_owner_revokes_a_token(api, ana, ben):
    made = ana.post("/me/tokens", {"name": "my bot"}, expect=201)

    ben.delete(f"/me/tokens/{made['id']}", expect=404)
    ana.delete(f"/me/tokens/{made['id']}", expect=204)

    Client(api.http, made["token"]).get("/me", expect=401)
    assert [token["current"] for token in ana.get("/me/tokens")["results"]] == [True]


def test_revoking_a_token_closes_its_streams_and_no_others(live):
    ana = live.guest("Ana")
    made = ana.post("/me/tokens", {"name": "my bot"})
    path, _view = new_game(ana, start=False)

    with (
        Client(live.http, made["token"]).stream(f"{path}/stream") as revoked,
        ana.stream(f"{path}/stream") as kept,
    ):
        assert next(revoked)["event"] == next(kept)["event"] == "view"
        ana.delete(f"/me/tokens/{made['id']}")

        assert list(revoked) == []
        ana.post(f"{path}/bots")
        assert next(kept)["event"] == "player_joined"
