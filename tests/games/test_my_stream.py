"""`GET /me/stream`, and waiting for a turn in any game."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.support.contract import check_shape
from tests.support.play import make_move, new_game, new_scorecard

pytestmark = pytest.mark.postgres_too

SHAPES = {
    "snapshot": "SnapshotFrame",
    "game": "GameFrame",
    "left": "LeftFrame",
    "invitation": "Invitation",
    "invitation_ended": "InvitationEndedFrame",
}


def checked(frames):
    for frame in frames:
        check_shape(frame["data"], f"#/components/schemas/{SHAPES[frame['event']]}")
        yield frame["event"], frame["data"]


def until_finished(frames, games):
    """The frames of each game."""
    found = defaultdict(list)
    while games:
        name, data = next(frames)
        assert name == "game"
        found[data["game_id"]].append(data)
        games -= data["event"]["type"] == "match_finished"
    return found


def first(frames, wanted):
    return next(data for name, data in frames if name == wanted)


def test_every_event_of_every_game_comes_as_polling_gives_it(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    ana.post(f"{new_game(ana, ben)[0]}/resign")
    played, _view = new_game(ana, ben)
    watched, view = new_game(ben, live.guest("Cy"))
    ana.post("/games/join", {"code": view["codes"]["spectator"]})

    with ana.stream("/me/stream") as frames:
        frames = checked(frames)
        name, snapshot = next(frames)
        assert (name, snapshot["invitations"]) == ("snapshot", [])
        assert snapshot["games"] == ana.get("/games", status="playing")["results"]
        new_scorecard(ana)
        later, view = new_game(ben, ana)
        for path in (played, later):
            make_move(ana if ana.get(path)["legal"] else ben, path)
        for path in (played, watched, later):
            ben.post(f"{path}/resign")
        found = until_finished(frames, 3)

    versions = {game["id"]: game["version"] for game in snapshot["games"]} | {view["id"]: 0}
    assert found.keys() == versions.keys()
    for id, version in versions.items():
        polled = ana.get(f"/games/{id}/events", after=version)["events"]
        assert [frame["event"] for frame in found[id]] == polled
        summaries = [frame["event"]["seq"] for frame in found[id] if "summary" in frame]
        assert summaries == ([1] if id == view["id"] else [])


def test_invitations_come_and_go(live):
    ana, ben, username = live.guest("Ana"), live.guest("Ben"), uuid4().hex[:20]
    ana.post("/auth/register", {"username": username, "password": "three low cards"})
    lobbies = [new_game(ben, start=False, bots=["weak"])[0] for _ in range(3)]

    def invite(path):
        return ben.post(f"{path}/invitations", {"username": username})["id"]

    declined = invite(lobbies[0])
    with ana.stream("/me/stream") as frames:
        frames = checked(frames)
        assert first(frames, "snapshot")["invitations"] == ana.get("/me/invitations")["results"]
        ana.post(f"/me/invitations/{declined}/decline")
        assert next(frames) == ("invitation_ended", {"id": declined})

        expired = invite(lobbies[1])
        assert next(frames) == ("invitation", ana.get("/me/invitations")["results"][0])
        ben.post(f"{lobbies[1]}/start")
        assert next(frames) == ("invitation_ended", {"id": expired})

        accepted = invite(lobbies[2])
        view = ana.post(f"/me/invitations/{first(frames, 'invitation')['id']}/accept")
        assert first(frames, "invitation_ended") == {"id": accepted}
        assert first(frames, "game")["summary"]["id"] == view["id"]


def test_someone_removed_hears_no_more_until_they_are_back(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    path, view = new_game(ben, ana, start=False)

    with ana.stream("/me/stream") as frames:
        frames = checked(frames)
        next(frames)
        ben.delete(f"{path}/players/1")
        ben.post(f"{path}/bots", {"level": "weak"})
        assert next(frames) == ("left", {"game_id": view["id"]})

        ana.post("/games/join", {"code": view["codes"]["spectator"]})
        name, again = next(frames)
        assert (name, again["event"]["seq"], again["summary"]["your_seat"]) == ("game", 1, None)
        ben.post(f"{path}/leave")
        assert first(frames, "left") == {"game_id": view["id"]}


def test_leaving_a_groups_game_is_told_though_the_group_can_still_see_it(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    group = ben.post("/groups", {"name": "Friday"})
    ana.post("/groups/join", {"code": group["codes"]["member"]})
    path, view = new_game(ben, ana, start=False, group=group["id"])

    with ana.stream("/me/stream") as frames:
        next(frames)
        ana.post(f"{path}/leave")

        assert first(checked(frames), "left") == {"game_id": view["id"]}


@pytest.mark.parametrize("games", [0, 1])
def test_it_ends_with_its_own_token_and_no_other(live, games):
    ana = live.guest("Ana")
    made = ana.post("/me/tokens", {"name": "Widget", "scopes": ["read"]})
    widget = live.signed_in({"token": made["token"], "user": None})
    for _ in range(games):
        new_game(ana, start=False)

    with widget.stream("/me/stream") as revoked, ana.stream("/me/stream") as kept:
        assert next(revoked) == next(kept)
        ana.delete(f"/me/tokens/{made['id']}")
        assert list(revoked) == []
        new_game(ana, start=False)
        assert next(kept)["event"] == "game"


def test_a_wait_ends_at_a_turn_in_a_game_joined_meanwhile(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    assert ana.get("/games", my_turn=True, wait=1)["results"] == []

    with ThreadPoolExecutor() as pool:
        waits = {who: pool.submit(who.get, "/games", my_turn=True, wait=30) for who in (ana, ben)}
        path, view = new_game(ana, ben, rules={"yaniv_max": 0, "jokers": 0})
        starter, other = (ana, ben) if view["legal"] else (ben, ana)
        [game] = waits[starter].result()["results"]
        assert (game["id"], game["turn_seat"]) == (view["id"], game["your_seat"])
        assert not waits[other].done()
        make_move(starter, path)

        assert waits[other].result() == other.get("/games", my_turn=True, wait=30)
        assert len(waits[other].result()["results"]) == 1
