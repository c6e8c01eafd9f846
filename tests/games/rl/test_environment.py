import re
from itertools import permutations
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from games import rl
from games.bots import Match, normal
from games.bots.arena import Contest, play_match
from games.engine import Turn, Yaniv, can_slap, parse_card
from games.engine.state import redeal_unseen
from games.rl import example
from games.rl.actions import Draft
from games.rl.observations import FIELDS, SIZE, observation_space, observe
from scoring.rules import Rules
from tests.games.bots.positions import position, random_states
from tests.games.engine.positions import after, table
from tests.support.server import ROOT

SHORT = {"limit": 30, "yaniv_max": 20}
TABLES = [
    {"rules": SHORT},
    {"agents": 4, "rules": SHORT | {"preset": "dhumbal"}, "reward": "points"},
    {"agents": 2, "bots": ["normal", "strong"], "rules": SHORT | {"slapdown": True}},
    {"agents": 1, "bots": [normal] * 9, "rules": Rules(limit=20, yaniv_max=20, hand_size=3)},
]


def highest_open(seen):
    return np.flatnonzero(seen["action_mask"])[-1]


entry = rl.as_bot(highest_open)


def episode(table, seed):
    """What each agent was given in all."""
    lots, earned = Random(seed), dict.fromkeys(table.possible_agents, 0)
    table.reset(seed=seed)
    for agent in table.agent_iter():
        seen, reward, is_over, *_ = table.last()
        earned[agent] += reward
        table.step(None if is_over else lots.choice(np.flatnonzero(seen["action_mask"])))
    return list(earned.values())


# It says so of any dictionary of an observation and a mask, but for its own games'.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("options", TABLES)
def test_it_passes_pettingzoos_own_tests(options):
    api_test(rl.env(**options), num_cycles=300)
    seed_test(lambda: rl.env(**options), num_cycles=100)


def reachable(asked, actions=()):
    draft = Draft(asked)
    for action in actions:
        if move := draft.add(action):
            return {move: actions}
    mask = np.flatnonzero(observe(draft)["action_mask"])
    assert len(mask)
    return {m: way for each in mask for m, way in reachable(asked, (*actions, each)).items()}


def test_the_mask_leads_to_every_legal_move_in_every_order_and_to_no_other():
    for state, totals in random_states():
        asked = position(state, totals)
        expected = {Yaniv()} if asked.legal.yaniv else set()
        for discard, draw, _ in asked.legal.turns():
            may_decline = draw == "stock" and can_slap(discard, max(discard), state.rules)
            for order in permutations(discard):
                expected |= {Turn(order, draw), Turn(order, draw, not may_decline)}

        ways = reachable(asked)

        assert ways.keys() == expected
        assert all(rl.actions_of(move, state.rules) == list(ways[move]) for move in ways)


def test_no_hidden_card_changes_what_a_seat_is_shown():
    rng, space = Random(1), observation_space()
    for state, totals in random_states():
        shuffled = redeal_unseen(state, state.turn_seat, rng)
        seen, again = (observe(Draft(position(each, totals))) for each in (state, shuffled))
        np.testing.assert_equal(seen, again)
        assert seen in space


def test_others_see_nothing_of_a_turn_until_it_is_whole():
    table = rl.env()
    table.reset(seed=1)
    [other] = set(table.agents) - {table.agent_selection}
    before = table.observe(other)

    table.step(highest_open(table.last()[0]))

    np.testing.assert_equal(table.observe(other), before)
    assert not before["action_mask"].any()


def test_the_observation_is_laid_out_from_ones_own_seat():
    state = after(table("KH 9D", "5C 5D 2S", "QS 3H", top="7D"), "KH > 9C")
    draft = Draft(position(state, (10, 20, 30)))
    draft.add(rl.THROW + parse_card("5C"))

    fields = rl.fields_of(observe(draft)["observation"])

    def cards_in(counts):
        return list(np.flatnonzero(counts))

    assert cards_in(fields["hand"]) == [parse_card("2S"), parse_card("5D")]
    assert cards_in(fields["thrown"]) == [parse_card("5C")]
    assert cards_in(fields["offered"]) == cards_in(fields["last_discards"][2]) == [parse_card("KH")]
    assert cards_in(fields["known_cards"][2]) == [parse_card("9C")]
    assert list(fields["totals"][:4]) == [20, 30, 10, 0]
    assert list(fields["card_counts"][:4]) == [3, 2, 2, 0]
    assert (fields["hand_total"], fields["turns_played"]) == (12, 1)


@pytest.mark.parametrize("seed", range(5))
def test_rewards_add_up_to_the_result(seed):
    wins, points = (rl.env(4, rules=SHORT, reward=each) for each in ("win", "points"))

    won, scored = episode(wins, seed), episode(points, seed)

    winners = wins.unwrapped.match.sheet.winners
    assert won == pytest.approx([(seat in winners) / len(winners) - 1 / 4 for seat in range(4)])
    assert scored == [-total for total in points.unwrapped.match.totals]


def test_a_masked_action_is_refused_and_the_turn_goes_on():
    table = rl.env()
    table.reset(seed=1)
    before = table.last()

    with pytest.raises(ValueError, match=f"Action {rl.DRAW} is masked"):
        table.step(rl.DRAW)

    np.testing.assert_equal(table.last(), before)


def test_a_policy_is_an_arena_entry():
    contest = Contest((f"{__name__}:entry", "weak"), Rules(limit=50), seed=1)
    assert sum(play_match(contest, number).showings[0].calls for number in range(5)) > 0


def test_another_bots_moves_can_be_followed_as_actions():
    match = Match(2, Rules(slapdown=True), seed=1)
    while not match.finished:
        move = normal(match.position())
        actions = iter(rl.actions_of(move, match.rules))
        assert rl.as_bot(lambda seen, actions=actions: next(actions))(match.position()) == move
        match.play(move)


@pytest.mark.medium
def test_the_example_soon_beats_random_play(capsys):
    example.main(["--rounds", "1500", "--matches", "20"])
    assert float(re.match(r"Against random play: (.*)%", capsys.readouterr().out)[1]) > 75


def test_the_manuals_examples_run_and_it_names_every_field_in_order():
    page = (ROOT / "docs" / "training.md").read_text(encoding="utf-8")
    for block in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(block, {})

    rows = page.partition("| Fields |")[2].partition("\n\n")[0].splitlines()[1:]
    assert [name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])] == [*FIELDS]
    assert f"is {SIZE:,} unscaled" in page
