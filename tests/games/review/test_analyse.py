from itertools import islice
from statistics import fmean

import pytest

from games.bots.arena.match import Forecast
from games.training.analysis_trial import forecasts, report
from games.training.judge_trial import BOTS

pytestmark = pytest.mark.any_database

POSITION = {"hand": ["AC", "4H"], "discard": ["9S"], "rivals": [{"card_count": 2}]}


def test_every_move_is_priced_best_first_with_no_token(api):
    rivals = [{"card_count": 4}, {"card_count": 1, "known_cards": ["2c"], "name": "Ben"}]

    answer = api.post("/analyse", POSITION | {"hand": ["4♥", "a♣"], "rivals": rivals})

    chances = [move["win_chance"] for move in answer["moves"]]
    assert (len(chances), chances) == (5, sorted(chances, reverse=True))
    assert answer["assaf_chance"] == 1
    assert not answer["moves"][0]["yaniv"]
    assert "Ben" in str(answer["reasons"])


def test_cards_that_were_seen_can_rule_an_assaf_out(api):
    rivals = [{"card_count": 3, "known_cards": ["AC"]}]
    position = {"hand": ["AD", "3S"], "discard": ["9S"], "rivals": rivals}

    settled = api.post("/analyse", position | {"seen": ["JK", "JK", "AH", "AS"]})

    assert settled["assaf_chance"] == 0 < api.post("/analyse", position)["assaf_chance"]
    assert api.post("/analyse", position | {"hand": ["KD"]})["assaf_chance"] is None


def test_a_rival_is_taken_to_have_played_and_not_to_hold_a_fresh_deal(api):
    def assaf_chance(card_count):
        return api.post("/analyse", POSITION | rival(card_count=card_count))["assaf_chance"]

    # Two cards at random are worth 5 or less 6 times in 100.
    assert assaf_chance(5) < 0.1 < 0.25 < assaf_chance(2) < assaf_chance(1)


def test_positions_at_the_edges_of_the_rules(api):
    endless = {"rules": {"ending": "open"}, "total": -100_000}
    far_ahead = endless | {"rivals": [{"card_count": 5, "total": 100_000}] * 9}
    empty = {"rules": {"slapdown": True}, "hand": [], "rivals": [{"card_count": 0}]}
    two_decks = {"rules": {"decks": 2}, "hand": ["9S", "9H"]}

    for position in (far_ahead, two_decks):
        assert api.post("/analyse", POSITION | position)["moves"]
    assert [move["yaniv"] for move in api.post("/analyse", POSITION | empty)["moves"]] == [True]


def rival(**fields):
    return {"rivals": [{"card_count": 2} | fields]}


REST_OF_THE_DECK = [f"{rank}{suit}" for rank in [*"A23456789JQK", "10"] for suit in "CDHS"]
REST_OF_THE_DECK = [card for card in REST_OF_THE_DECK if card not in ("AC", "4H", "9S")]


@pytest.mark.parametrize(
    ("changes", "pointer", "code"),
    [
        ({"discard": ["AC"]}, "/discard/0", "repeated_card"),
        (rival(known_cards=["2C", "4H"]), "/rivals/0/known_cards/1", "repeated_card"),
        ({"seen": ["JK"] * 3}, "/seen/2", "repeated_card"),
        ({"hand": ["JK"], "rules": {"jokers": 0}}, "/hand/0", "no_jokers"),
        ({"hand": ["AC", "2C", "3C", "4C", "5C", "6C"]}, "/hand", "too_many_cards"),
        ({"hand": []}, "/hand", "no_cards"),
        ({"hand": ["11H"]}, "/hand/0", "unknown_card"),
        (rival(card_count=6), "/rivals/0/card_count", "too_many_cards"),
        (rival(card_count=1, known_cards=["2C", "3C"]), "/rivals/0/known_cards", "too_many_known"),
        (rival(total=101), "/rivals/0/total", "already_out"),
        ({"rivals": []}, "/rivals", "empty"),
        ({"discard": ["9S", "2D"]}, "/discard", "illegal_discard"),
        ({"discard": [f"{rank}D" for rank in range(2, 8)]}, "/discard", "discard_too_long"),
        ({"seen": REST_OF_THE_DECK}, "/seen", "no_stock"),
        (
            {"rivals": [{"card_count": 1}] * 9, "rules": {"decks": 1}},
            "/rules/decks",
            "stock_too_small",
        ),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(api, changes, pointer, code):
    [error] = api.post("/analyse", POSITION | changes, expect=400)["errors"]

    assert (error["pointer"], error["code"]) == (pointer, code)


@pytest.mark.parametrize(
    ("hand", "slapdown", "told", "takes"),
    [
        ("AC 4H 8D 8S KD", False, {}, [["8D", "8S"]]),
        ("AC 4H", False, {}, [["4H"], ["AC"]]),
        ("AC 4H", True, {"thrown_group": True}, [["4H"], ["AC"]]),
        ("AC 4H", True, {"thrown_group": False}, []),
    ],
)
def test_a_discard_is_on_offer_only_with_or_after_a_group(api, hand, slapdown, told, takes):
    rules = {"take_after_group": True, "slapdown": slapdown}
    answer = api.post("/analyse", POSITION | told | {"rules": rules, "hand": hand.split()})

    assert sorted(each["discard"] for each in answer["moves"] if each["draw"] == "9S") == takes


def test_it_asks_where_a_short_hand_does_not_show_whether_a_group_was_thrown(api):
    rules = {"take_after_group": True, "slapdown": True}
    [error] = api.post("/analyse", POSITION | {"rules": rules}, expect=400)["errors"]

    assert (error["pointer"], error["code"]) == ("/thrown_group", "thrown_group_needed")


def test_naming_no_cards_neither_hides_the_risk_nor_rules_anything_out(api):
    def assaf_chance(hand, card_count):
        position = POSITION | rival(card_count=card_count) | {"hand": hand}
        return api.post("/analyse", position)["assaf_chance"]

    assert 0 < assaf_chance(["AC"], 3) < assaf_chance(["AC", "4H"], 1) < 1


@pytest.mark.large
def test_with_no_cards_named_the_chance_of_assaf_is_what_happens():
    made = list(islice(forecasts(BOTS, seed=1, names_known=False), 1500))

    for is_risky in (False, True):
        chances, caught = zip(
            *(each for each in made if (each.chance > 0.3) == is_risky), strict=True
        )
        assert fmean(chances) == pytest.approx(fmean(caught), abs=0.05)


def test_the_trial_reports_each_band():
    made = [Forecast(0.6, True), Forecast(0.01, False), Forecast(0.7, False)]

    assert list(report(made))[1:] == ["| 5% | 1 | 1.0% | 0.0% |", "| 70% | 2 | 65.0% | 50.0% |"]
