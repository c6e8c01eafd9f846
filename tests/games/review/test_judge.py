from random import Random

import pytest

from games.bots import LEVELS, Position
from games.engine import (
    STOCK,
    Turn,
    Yaniv,
    card_code,
    card_codes,
    deal,
    parse_cards,
    play,
    view_of,
    without,
)
from games.review.judge.described import Description, Rival, position_of
from games.review.judge.grades import accuracy_of, grade_of
from games.review.judge.rounds import judge_move, judge_round
from games.training import judge_trial
from scoring.rules import Rules
from tests.games.bots.positions import turn

RULES = Rules(limit=40, slapdown=True)


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0, "best"), (0.019, "good"), (0.02, "inaccuracy"), (0.04, "mistake"), (0.08, "blunder")],
)
def test_grades(loss, grade):
    assert grade_of(loss) == grade


def test_accuracy_falls_from_one():
    assert [accuracy_of(each) for each in (None, 0, 100)] == [None, 1, 0]


def as_replay(state, moves):
    hands = [card_codes(hand) for hand in state.hands]
    table = {"hands": hands, "discard": card_codes(state.discard)}
    steps = [{"type": "deal", "table": table, "new_stock": card_codes(state.stock)}]
    for seat, move in moves:
        step = {"type": "turn", "seat": seat, "played_by": "player", "new_stock": None}
        cards = {"discard": card_codes(move.discard), "draw": card_code(move.draw), "slapped": None}
        steps.append(step | cards)
    return {"number": 1, "starter": 0, "totals": [10, 25, 30], "steps": steps}


@pytest.mark.parametrize("seed", range(4))
def test_reshuffling_the_hidden_cards_changes_no_grade(seed):
    rng = Random(seed)
    dealt = state = deal(RULES, 1, 3, range(3), 0, rng)
    moves, seen = [], [*dealt.hands[0], *dealt.discard]
    for place in range(7):
        seat = state.turn_seat
        discard = rng.choice(view_of(state, seat).legal.discards)
        seen += discard
        # Seat 0 never sees its last draw.
        seen += state.stock[:1] if seat == 0 and place < 6 else ()
        moves.append((seat, Turn(discard, STOCK, slapdown=False)))
        state, _events = play(state, *moves[-1], rng)
    hidden = [card for card in sum(dealt.hands, dealt.stock) if card and card not in seen]
    swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    other = dealt._replace(
        hands=tuple(tuple(swapped.get(card, card) for card in hand) for hand in dealt.hands),
        stock=tuple(swapped.get(card, card) for card in dealt.stock),
    )

    first, second = (judge_round(RULES, as_replay(s, moves), (0, 0, 0)) for s in (dealt, other))

    assert first[::3] == second[::3]
    assert {each.seat for each in first[::3]} == {0}
    assert first[1::3] != second[1::3]


def told(hand, discard, count, known="", totals=(20, 20), limit=30):
    rival = Rival(count, parse_cards(known), totals[1])
    hand, discard = parse_cards(hand), parse_cards(discard)
    return position_of(Description(Rules(limit=limit), hand, discard, totals[0], (rival,), ()))


@pytest.mark.parametrize(
    ("position", "move", "kind"),
    [
        (told("2C 3D", "JK", 1, "AS"), Yaniv(), "risky_call"),
        (told("AC", "KD", 2, "KS QH"), turn("AC", "KD"), "missed_call"),
        (told("AC 2D KS", "JK", 3), turn("KS"), "missed_card"),
        (told("AC 2D 9S", "KD", 3), turn("9S", "KD"), "poor_card"),
        (told("AC 2D KS", "QD", 3), turn("2D"), "kept_points"),
        (told("JK 9H", "5H", 2, "2C 3C"), turn("JK"), "fed_next_player"),
        (told("AC 2D KS KH KD", "7D", 3), turn("KS"), "split_group"),
        (told("AD 9S 10S JS 4H", "8D", 2), turn("4H"), "split_group"),
    ],
)
def test_kinds_of_mistake(position, move, kind):
    decision, error = judge_move(position, move)

    assert decision["mistake"] == kind
    assert error > 0
    assert 0.02 <= decision["loss"] <= decision["win_chance"]


def test_even_a_slight_loss_has_a_kind_and_a_better_move():
    decision, _error = judge_move(told("2D 3C KH", "AC", 4, limit=100), turn("KH"))

    assert (decision["grade"], decision["mistake"]) == ("good", "missed_card")
    assert decision["best"]["draw"] == "AC"


def test_a_call_with_no_cards_left_is_forced_and_does_not_count():
    rules = Rules(slapdown=True, hand_size=3)
    state = deal(rules, 1, 3, range(3), 0, Random(0))
    hands = tuple(map(parse_cards, ("9C 9D 9H", "2C 5D KH", "3C 6D QH")))
    rest = without(sum(state.hands, state.stock + state.discard), sum(hands, parse_cards("9S")))
    state = state._replace(hands=hands, stock=parse_cards("9S") + rest[1:], discard=rest[:1])
    played = as_replay(state, [(0, turn("9C 9D 9H")), (1, turn("KH")), (2, turn("QH"))])
    played["steps"][1]["slapped"] = "9S"
    played["steps"].append({"type": "yaniv", "seat": 0, "played_by": "player"})

    verdicts = judge_round(rules, played, (0, 0, 0))

    assert [bool(each.decision) for each in verdicts] == [True, True, True, False]


def test_the_strong_bot_makes_no_error():
    state = deal(RULES, 1, 2, range(2), 0, Random(0))
    position = Position(view_of(state, 0), (0, 0), (0, 0))

    decision, error = judge_move(position, LEVELS["strong"](position))

    assert (decision["grade"], decision["best"], error) == ("best", decision["played"], 0)


def test_the_trial_ranks_the_bots_and_plays_flagged_moves_on(monkeypatch):
    monkeypatch.setattr(judge_trial, "STOCKED_ROUNDS", 20)
    monkeypatch.setattr(judge_trial, "ENDINGS", 2)
    run = judge_trial.Trial(seed=1, moves=2)

    run.play_match(["weak", "strong"], Random(1))

    assert run.accuracies["weak"][0] < 0.9 < run.accuracies["strong"][0]
    assert list(run.report())[-1].startswith("| all | 2 |")
