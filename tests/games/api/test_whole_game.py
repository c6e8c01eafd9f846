from concurrent.futures import ThreadPoolExecutor

from tests.support.play import make_move, new_game, play_out
from tests.support.server import eventually


def test_a_game_against_bots_is_played_to_a_winner(ana):
    path, _view = new_game(ana, bots=["weak", "normal"], rules={"limit": 30, "slapdown": True})

    view = play_out(path, ana)

    assert view["winners"]
    assert (view["turn_seat"], view["legal"], view["away_at"]) == (None, None, None)
    assert view["last_round"]["number"] == view["round_number"]
    events = ana.get(f"{path}/events")["events"]
    assert [event["seq"] for event in events] == list(range(1, view["version"] + 1))
    assert events[-1]["type"] == "match_finished"
    assert events[-1]["data"] == {"winners": view["winners"]}


def test_the_stream_alone_is_enough_to_play(live):
    ana = live.guest("Ana")
    path, _view = new_game(ana, start=False, bots=["normal", "strong"], rules={"limit": 30})

    seen = []
    with ana.stream(f"{path}/stream") as frames:
        opening = next(frames)
        ana.post(f"{path}/start")
        for frame in frames:
            seen.append(frame)
            if "legal" in frame["data"]["data"]:
                make_move(ana, path, frame["data"]["data"])

    assert opening["event"] == "view"
    assert seen[-1]["event"] == "match_finished"
    polled = ana.get(f"{path}/events", after=opening["data"]["version"])["events"]
    assert [frame["data"] for frame in seen] == polled
    assert [int(frame["id"]) for frame in seen] == [event["seq"] for event in polled]


def test_long_polling_alone_is_enough_to_play(live):
    ana = live.guest("Ana")
    path, _view = new_game(ana, bots=["normal"], rules={"limit": 30})

    seen = []
    while not seen or seen[-1]["type"] != "match_finished":
        for event in ana.get(f"{path}/events", after=len(seen), wait=30)["events"]:
            seen.append(event)
            if "legal" in event["data"]:
                make_move(ana, path, event["data"])

    assert [event["seq"] for event in seen] == list(range(1, ana.get(path)["version"] + 1))


def test_polling_the_view_alone_is_enough_to_play(live):
    ana = live.guest("Ana")
    path, view = new_game(ana, bots=["normal"], rules={"limit": 20})

    def my_turn_or_the_end():
        latest = ana.get(path)
        return (latest["legal"] or latest["winners"]) and latest

    while (view := eventually(my_turn_or_the_end))["status"] != "finished":
        make_move(ana, path, view)

    assert view["winners"] in ([0], [1], [0, 1])


def test_a_player_whose_stream_drops_after_every_event_still_plays_to_the_end(live):
    ana = live.guest("Ana")
    rules = {"limit": 20, "yaniv_max": 20, "halving": False}
    path, _view = new_game(ana, bots=["normal"], rules=rules)

    seen = []
    while not seen or seen[-1]["type"] != "match_finished":
        with ana.stream(f"{path}/stream", {"Last-Event-ID": str(len(seen))}) as frames:
            assert next(frames)["event"] == "view"
            seen.append(next(frames)["data"])
        if "legal" in seen[-1]["data"]:
            make_move(ana, path, seen[-1]["data"])

    assert seen == ana.get(f"{path}/events")["events"]
    for after in range(len(seen) + 1):
        assert ana.get(f"{path}/events", after=after)["events"][:3] == seen[after:][:3]


def test_a_long_poll_on_a_finished_game_hears_of_the_rematch(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    path, _view = new_game(ana, ben)
    version = ana.post(f"{path}/resign")["version"]

    with ThreadPoolExecutor() as pool:
        poll = pool.submit(ben.get, f"{path}/events", after=version, wait=30)
        again = ana.post(f"{path}/rematch")

    assert [event["data"] for event in poll.result()["events"]] == [{"rematch_id": again["id"]}]
