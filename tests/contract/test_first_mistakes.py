"""What people get wrong in the first minutes of writing a client."""

import pytest

from tests.support.play import new_game, new_scorecard


@pytest.mark.parametrize(
    ("method", "address", "advice"),
    [
        ("GET", "http://testserver/api", "/api/docs"),
        ("POST", "http://testserver/auth/guest", "under /api/v1"),
        ("GET", "/rules/", "no trailing slash"),
        ("GET", "/auth/guest", "takes only POST."),
        ("PUT", "/me", "takes only GET, PATCH, DELETE."),
    ],
)
def test_a_wrong_address_or_method_is_told_the_right_one(ana, method, address, advice):
    assert advice in ana.send(method, address).json()["detail"]


def test_a_token_sent_bare_is_told_how_to_send_it(api, ana):
    problem = api.get("/me", expect=401, headers={"Authorization": ana.token})

    assert "Authorization: Bearer" in problem["detail"]


def test_an_id_may_be_written_in_capitals(ana, ben):
    game, scorecard = new_game(ana, start=False)[1], new_scorecard(ana)[1]
    ben.post("/scorecards/join", {"code": scorecard["codes"]["viewer"]})
    token = ana.post("/me/tokens", {"name": "my bot"})

    for kind, view in [("games", game), ("scorecards", scorecard), ("matches", game)]:
        assert ana.get(f"/{kind}/{view['id'].upper()}")["id"] == view["id"]
    ana.post(f"/games/{game['id'].upper()}/bots", expect=201)
    ana.delete(f"/scorecards/{scorecard['id'].upper()}/members/{ben.id.upper()}", expect=200)
    ana.delete(f"/me/tokens/{token['id'].upper()}", expect=204)


def test_a_client_that_is_ahead_of_the_match_still_hears_what_comes_next(live):
    ana = live.guest("Ana")
    path, view = new_game(ana, start=False)

    with ana.stream(f"{path}/stream", {"Last-Event-ID": "999"}) as frames:
        assert next(frames)["data"] == view
        with live.http.stream(
            "GET",
            f"{path}/events?after=999&wait=30",
            headers={"Authorization": f"Bearer {ana.token}"},
        ) as poll:
            ana.post(f"{path}/bots")
            poll.read()

        assert [event["seq"] for event in poll.json()["events"]] == [view["version"] + 1]
        assert next(frames)["id"] == str(view["version"] + 1)
