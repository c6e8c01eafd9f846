"""The bot's model of the match, against the scorer and under each way of ending."""

from itertools import product
from random import Random

import numpy as np
import pytest

from games.bots import judge, strong
from games.bots.judgement.endings import ZERO_ROW
from games.bots.judgement.house import HAND_TOTALS, SPARED, house_of
from games.bots.judgement.stakes import call_worth, stakes_of, worth
from games.engine import STOCK, Yaniv
from games.training.fitting.practice import rows_after_round
from scoring.rules import MAX_ROUNDS, Player, Record, Reduction, Round, Rules, score
from tests.games.bots.positions import position
from tests.games.bots.test_strong import facing_a_known_ace
from tests.games.engine.positions import table

ENDINGS = ("last_standing", "first_out", "open")


def chances(rules, totals, rounds_left=MAX_ROUNDS):
    house = house_of(rules, 1, len(totals) == 2, rounds_left)
    rows = np.minimum(ZERO_ROW + np.array(totals), house.reduced[-1])
    return [
        house.own_cases[row] @ house.rival_cases[np.delete(rows, seat)].prod(axis=0)
        for seat, row in enumerate(rows)
    ]


@pytest.mark.parametrize("adds_hand", [True, False])
@pytest.mark.parametrize("tie", ["assaf", "safe", "shared"])
@pytest.mark.parametrize("spared", SPARED)
def test_a_call_is_worth_what_the_scorer_makes_of_each_hand(spared, tie, adds_hand):
    rules, rng = Rules(zero_on_assaf=spared, tie=tie, assaf_adds_hand=adds_hand), Random(1)
    rules = rules.changed({"out_at_limit": tie != "assaf", "halving": tie != "safe"})
    house, is_practised = house_of(rules, 1), tie == "assaf" and spared != "everyone"
    for _ in range(20):
        totals = [rng.choice((0, 17, 45, 48, 66, 95, 97, 99)) for _ in range(4)]
        before = ZERO_ROW + np.array(totals)
        players = tuple(Player(str(seat), total) for seat, total in enumerate(totals))
        stakes = stakes_of(house, before[0], False, before[1:])
        own, either = rng.randint(2, 5), [rng.sample(range(7), 2) for _ in range(3)]
        worths = []
        for hands in product([own], *either):
            sheet = score(Record(rules, players, (Round(0, hands),)))
            rows = [house.reduced[-1] if s.out else ZERO_ROW + s.total for s in sheet.standings]
            if is_practised:
                assert rows_after_round(house, list(before), [False] * 4, 0, list(hands)) == rows
            worths.append(worth(house, stakes, rows[0], np.array(rows[1:])))
        beliefs = np.eye(HAND_TOTALS, dtype=np.float32)[either].mean(axis=1)
        assert call_worth(house, stakes, own, beliefs) == pytest.approx(np.mean(worths), abs=1e-3)


@pytest.mark.parametrize("rounds_left", [0, 3, 40])
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("totals", [(0, 0), (80, 95), (0, 0, 0, 0), (20, 90, 40, 60)])
def test_the_players_chances_add_up(totals, ending, rounds_left):
    assert sum(chances(Rules(ending=ending), totals, rounds_left)) == pytest.approx(1, abs=0.03)


@pytest.mark.parametrize("ending", ENDINGS)
def test_after_the_last_round_the_lowest_total_has_won(ending):
    assert chances(Rules(ending=ending), (41, 40, 90), 0) == pytest.approx([0, 1, 0], abs=0.02)


def test_what_passing_the_limit_means_depends_on_the_ending():
    outlasting, first_out, without_limit = (
        chances(Rules(ending=ending), (95, 96, 101), 10) for ending in ENDINGS
    )
    assert outlasting == pytest.approx([0.5, 0.5, 0], abs=0.05)
    assert first_out == pytest.approx([1, 0, 0], abs=0.02)
    assert without_limit[2] > 0.1


def test_under_first_out_it_does_not_end_a_match_that_it_would_lose():
    def move(ending):
        state = table("AH 2C", "KS QS 9D 8D 4C", "KH QH 9S 8S 4D", ending=ending)
        return strong(position(state, totals=(70, 5, 99)))

    assert move("last_standing") == Yaniv()
    assert move("first_out") != Yaniv()


def test_it_counts_the_rounds_that_are_left():
    asked = position(table("AH", "KS QS 9D 8D 4C", ending="open", max_rounds=30), (640, 650))
    first, last = (judge(asked._replace(rounds_played=n)).moves[0].win_chance for n in (0, 29))
    assert 0.55 < first < 0.8
    assert last > 0.98


def test_it_knows_the_price_of_an_assaf_that_adds_no_hand():
    assert strong(position(facing_a_known_ace("2C", assaf_adds_hand=False), (70, 40))) == Yaniv()
    assert strong(position(facing_a_known_ace("2C"), (70, 40))) != Yaniv()


def test_it_takes_the_last_card_of_the_stock_only_if_it_wants_the_round_to_end():
    def draw(hand, totals, empty_stock="end_round"):
        state = table(hand, "KS QS 9D 8D 4C", discard="JC", stock="7C", empty_stock=empty_stock)
        return strong(position(state, totals)).draw

    assert draw("KH 5C", (10, 80)) == STOCK
    assert draw("KH 10D 9C 8S", (90, 10)) != STOCK
    assert draw("KH 10D 9C 8S", (90, 10), "reshuffle") == STOCK


def test_with_no_limit_it_aims_for_a_reduction_far_above_it():
    rules = {"ending": "open", "max_rounds": 1, "reductions": (Reduction(900, 0),)}
    assert strong(position(facing_a_known_ace("2C", **rules), (866, 870))) == Yaniv()
    assert strong(position(facing_a_known_ace("2C", **rules), (850, 870))) != Yaniv()
