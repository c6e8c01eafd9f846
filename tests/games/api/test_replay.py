import json
from collections import Counter
from itertools import cycle, islice

from games.engine import card_codes, full_deck, hand_total, parse_cards
from games.replay import write_replay
from scoring.matches.loaded import LoadedMatch
from scoring.models import Match
from scoring.rules import Rules
from tests.support.deals import stack
from tests.support.play import make_move, new_game, play_out


def steps_of(replay):
    return [step for each in replay["rounds"] for step in each["steps"]]


def check_round(played, rules):
    """Follow the moves with real piles of cards, and compare the table at each step."""
    deal, *moves = played["steps"]
    table, stock = deal["table"], deal["new_stock"]
    dealt = [card for hand in table["hands"] for card in hand or ()]
    assert Counter(dealt + stock + table["discard"]) == Counter(card_codes(full_deck(rules, 1)))
    assert table["turn_seat"] == played["starter"]
    hands = [hand and Counter(hand) for hand in table["hands"]]
    for step in moves:
        seat = step["seat"]
        assert seat == table["turn_seat"]
        if step["type"] == "turn":
            assert Counter(step["discard"]) <= hands[seat]
            from_stock = step["draw"] == "stock"
            assert step["drawn"] in ([stock.pop(0)] if from_stock else table["discard"])
            slapped = [step["slapped"]] if step["slapped"] else []
            hands[seat] = (
                hands[seat] + Counter([step["drawn"]]) - Counter(step["discard"] + slapped)
            )
            assert step["table"]["discard"] == step["discard"] + slapped
            assert bool(step["new_stock"]) == (not stock)
            stock = list(step["new_stock"] or stock)
        table = step["table"]
        assert [None if hand is None else Counter(hand) for hand in table["hands"]] == hands
        assert table["stock_count"] == len(stock)
        assert table["hand_totals"] == [
            None if hand is None else hand_total(parse_cards(" ".join(hand)), rules)
            for hand in table["hands"]
        ]
    assert table["turn_seat"] is None
    assert (moves[-1]["seat"], table["hand_totals"]) == (
        played["result"]["caller"],
        played["result"]["hand_totals"],
    )


def test_every_step_follows_from_the_one_before(ana):
    options = {"limit": 20, "hand_size": 3, "yaniv_max": 9}
    # Ana calls at once, which puts one bot out and leaves two to play on.
    stack("AS AH AD", "KS KH KD", "2S 2H 2D", "3S 3H 3D", discard="9C")
    path, _view = new_game(ana, bots=["normal", "weak", "normal"], rules=options)
    game = play_out(path, ana)

    replay, match = ana.get(f"{path}/replay"), ana.get(f"/matches/{game['id']}")

    assert match["has_replay"]
    assert [each["result"] for each in replay["rounds"]] == match["rounds"]
    assert (replay["players"], replay["winners"]) == (match["players"], match["winners"])
    totals = [0, 0, 0, 0]
    for played in replay["rounds"]:
        assert played["totals"] == totals
        check_round(played, Rules(**options))
        totals = [result["total"] for result in played["result"]["results"]]
    steps = steps_of(replay)
    assert {step["played_by"] for step in steps} == {None, "player", "bot"}
    assert any(None in step["table"]["hands"] for step in steps)


def test_so_do_a_slapdown_and_a_new_stock(ana, ben):
    options = {"slapdown": True, "hand_size": 7, "yaniv_max": 20, "max_rounds": 1}
    stack("KS ? ? ? ? ? ?", "? ? ? ? ? ? ?", discard="?", stock="KD")
    path, view = new_game(ana, ben, rules=options)
    ana.post(f"{path}/turn", {"discard": ["KS"], "draw": "stock", "slapdown": True})
    for player in islice(cycle([ben, ana]), view["stock_count"] - 1):
        highest = player.get(path)["you"]["hand"][-1:]
        player.post(f"{path}/turn", {"discard": highest, "draw": "stock", "slapdown": False})
    play_out(path, ana, ben)

    [played] = ana.get(f"{path}/replay")["rounds"]

    check_round(played, Rules(**options))
    assert played["steps"][1]["slapped"] == "KD"
    assert played["steps"][view["stock_count"]]["new_stock"]


def test_a_round_that_nobody_calls_ends_with_a_step_of_its_own(ana, ben, monkeypatch):
    monkeypatch.setattr("games.engine.state.TURNS_PER_PLAYER", 1)
    path, _view = new_game(ana, ben, rules={"limit": 20, "yaniv_max": 0, "halving": False})
    play_out(path, ana, ben)

    first = ana.get(f"{path}/replay")["rounds"][0]

    assert [step["type"] for step in first["steps"]] == ["deal", "turn", "turn", "turn_limit"]
    assert first["result"]["caller"] is None


def test_resignations_on_turn_and_off_it(ana, ben, cy):
    path, view = new_game(ana, ben, cy)
    players, first = [ana, ben, cy], view["turn_seat"]
    second, third = (first + 1) % 3, (first + 2) % 3
    players[first].post(f"{path}/resign")
    make_move(players[second], path)
    players[second].post(f"{path}/resign")

    [played] = ana.get(f"{path}/replay")["rounds"]

    assert played["result"] is None
    assert [(s["type"], s["seat"], s["table"]["turn_seat"]) for s in played["steps"]] == [
        ("deal", None, first),
        ("resign", first, second),
        ("turn", second, third),
        ("resign", second, None),
    ]
    assert [s["table"]["hands"].count(None) for s in played["steps"]] == [0, 1, 1, 2]


def test_no_card_is_shown_until_the_game_is_over(ana, ben, cy, api):
    path, view = new_game(ana, ben, cy)
    watcher = api.guest("Watcher")
    watcher.post("/games/join", {"code": view["codes"]["spectator"]})
    ana.post(f"{path}/resign")

    for client in (ana, ben, watcher):
        assert client.get(f"{path}/replay", expect=409)["code"] == "match_not_finished"
    ben.post(f"{path}/resign")

    assert watcher.get(f"{path}/replay") == cy.get(f"{path}/replay") | {"your_seat": None}


def test_a_replay_is_read_and_sent_a_little_at_a_time(ana, monkeypatch, django_assert_num_queries):
    path, _view = new_game(ana, bots=["normal"], rules={"limit": 50})
    game = play_out(path, ana)
    whole = ana.get(f"{path}/replay")
    monkeypatch.setattr("games.replay.EVENTS_AT_ONCE", 7)
    monkeypatch.setattr("games.replay.PIECE_BYTES", 1)

    assert ana.get(f"{path}/replay") == whole

    table = LoadedMatch(Match.objects.get(pk=game["id"]))
    pieces = write_replay(table, None)
    next(pieces)
    second_deal, third_deal = table.match.events.filter(type="round_dealt").order_by("seq")[1:3]
    with django_assert_num_queries((third_deal.seq - 1) // 7 - (second_deal.seq - 1) // 7):
        assert json.loads(next(pieces).removeprefix(b",")) == whole["rounds"][1]
