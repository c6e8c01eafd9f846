from games.clock import due
from games.engine import Yaniv
from tests.games.api.arrange import arranged_game
from tests.support.play import let_time_pass, make_move, new_game, tick


def movers(client, path):
    events = client.get(f"{path}/events")["events"]
    return [event["data"]["played_by"] for event in events if "played_by" in event["data"]]


def duel(ana, ben, **fields):
    """The path, the seat on turn, its player, and the other."""
    path, view = new_game(ana, ben, **fields)
    seat = view["turn_seat"]
    return path, seat, (ana, ben)[seat], (ben, ana)[seat]


def test_a_late_players_turn_is_played_for_them(ana, ben):
    path, _seat, late, _other = duel(ana, ben, turn_seconds=60)
    assert late.get(path)["deadline"]
    assert tick() == 0

    let_time_pass(seconds=60)

    assert tick() == 1
    assert movers(late, path) == ["timeout"]


def test_a_move_that_beats_the_clock_to_the_lock_is_the_only_one(ana, ben):
    path, _seat, late, _other = duel(ana, ben, turn_seconds=60)
    let_time_pass(seconds=60)
    turn = due.read_turn(*due.claim(1)[0])

    make_move(late, path)
    due.play_turn(turn, Yaniv())

    assert movers(late, path) == ["player"]


def test_a_claimed_move_is_left_alone_until_its_lease_runs_out(ana, ben):
    duel(ana, ben, turn_seconds=60)
    let_time_pass(seconds=60)
    assert due.claim(1)[0]

    assert tick() == 0
    let_time_pass(seconds=due.LEASE.total_seconds())
    assert tick() == 1


def test_a_turn_that_ran_out_while_the_server_was_away_gets_fresh_time(ana, ben):
    path, *_players = duel(ana, ben, turn_seconds=60)
    before = ana.get(path)
    let_time_pass(minutes=10)

    tick()

    after = ana.get(path)
    assert (after["round_turns"], after["turn_seat"]) == ([], before["turn_seat"])
    assert after["deadline"] > before["deadline"]
    [event] = ana.get(f"{path}/events", after=before["version"])["events"]
    assert (event["type"], event["data"]["deadline"]) == ("turn_started", after["deadline"])


def test_a_bot_may_take_a_seat_after_five_minutes_until_its_player_returns(ana, ben):
    path, seat, away, other = duel(ana, ben, rules={"yaniv_max": 0, "jokers": 0})
    autoplay = f"{path}/players/{seat}/autoplay"
    assert other.post(autoplay, expect=409)["code"] == "player_not_away"
    let_time_pass(minutes=5)

    assert other.post(autoplay)["players"][seat]["autoplay"]
    assert tick() == 1
    make_move(other, path)
    other.delete(autoplay, expect=403)
    away.delete(autoplay)

    assert tick() == 0
    assert movers(away, path) == ["autoplay", "player"]


def test_making_a_move_takes_the_seat_back(ana, ben):
    path, seat, away, _other = duel(ana, ben)
    away.post(f"{path}/players/{seat}/autoplay")

    assert not make_move(away, path)["players"][seat]["autoplay"]


def test_bots_keep_their_pace_for_people_and_hurry_once_they_are_alone(ana):
    path, view = new_game(ana, bots=["normal", "normal"], bot_delay_ms=10_000, rules={"limit": 20})
    if view["legal"]:
        make_move(ana, path)
    assert tick() == 0

    ana.post(f"{path}/resign")
    while tick():
        pass

    assert ana.get(path)["status"] == "finished"


def test_tables_where_people_wait_go_before_those_with_no_delay(ana, ben):
    hurried, _view = new_game(ana, bots=["normal", "normal"])
    ana.post(f"{hurried}/resign")
    let_time_pass(minutes=1)
    paced, *_players = duel(ana, ben, turn_seconds=1)
    let_time_pass(seconds=1)

    assert [f"/games/{each}" for each in due.claim(1)[0]] == [paced]


def test_switching_a_bot_on_and_off_wins_no_time(ana, ben):
    path, seat, stalling, _other = duel(ana, ben, turn_seconds=60, bot_delay_ms=10_000)
    deadline = stalling.get(path)["deadline"]

    stalling.post(f"{path}/players/{seat}/autoplay")
    view = stalling.delete(f"{path}/players/{seat}/autoplay")

    told = stalling.get(f"{path}/events")["events"][-1]["data"]
    assert (view["deadline"], told["deadline"], told["legal"]) == (
        deadline,
        deadline,
        view["legal"],
    )


def test_a_player_who_is_out_can_still_unstick_the_game(ana, ben, cy):
    path, _view = new_game(ana, ben, cy, rules={"limit": 20, "yaniv_max": 20, "halving": False})
    ana.post(f"{path}/resign")

    while (view := ana.get(path))["status"] != "finished":
        if view["away_at"]:
            let_time_pass(minutes=5)
            ana.post(f"{path}/players/{view['turn_seat']}/autoplay")
        assert tick()

    assert set(movers(ana, path)) == {"autoplay"}


def test_a_timed_game_that_everyone_has_left_ends_by_itself(ana, ben):
    rules = {"limit": 20, "yaniv_max": 20, "halving": False}
    path, *_players = duel(ana, ben, turn_seconds=60, rules=rules)

    while ana.get(path)["status"] != "finished":
        let_time_pass(seconds=60)
        assert tick() == 1

    assert set(movers(ana, path)) == {"timeout"}


def test_no_bot_plays_for_someone_who_is_out(ana, ben, cy):
    hands = ["AH", "KS KH KD", "2H 3H"]
    path = arranged_game(ana, ben, cy, hands=hands, rules={"limit": 20})
    ben.post(f"{path}/players/1/autoplay")

    bens_seat = ana.post(f"{path}/yaniv")["players"][1]

    assert (bens_seat["out"], bens_seat["autoplay"]) == (True, False)
