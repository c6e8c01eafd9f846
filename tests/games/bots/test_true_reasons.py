"""Every reason is true of its position. YANIV_HINT_ROUNDS sets how many rounds are sampled."""

import os
from random import Random

from games.bots import hint, normal, why_better
from games.bots.hints.reasons import TEXTS
from games.bots.strong import think
from games.bots.verdict import verdict_of
from games.engine import deal, decks_for, hand_total, play
from tests.games.bots.claims import Claims, catches
from tests.games.bots.positions import NAMES, position
from tests.games.engine.positions import random_move, random_table

ROUNDS = int(os.environ.get("YANIV_HINT_ROUNDS", "150"))
CODES = {wording.partition(".")[0] for wording in TEXTS}
# Too rare for a small sample to be sure of.
RARE = {"only_move", "threat_no_cards", "slap", "lay", "assaf_reduces", "keep_joker"}


def sampled_states(rng):
    """From rounds in which players put off calling, so that low hands meet and stocks run out."""
    rules, players = random_table(rng)
    rules = rules.changed(
        {
            "limit": rng.choice((rules.limit, 100)),
            "ending": rng.choice(("last_standing", "last_standing", "first_out", "open")),
            "max_rounds": rng.choice((None, None, 1, 3)),
        }
    )
    seats = rng.choice((2, players))
    state = deal(rules, decks_for(rules, players), seats, range(seats), 0, rng)
    states = []
    while state.turn_seat is not None:
        states.append(state)
        asked = position(state)
        is_wild = rng.random() < (0.8 if asked.legal.yaniv else 0.1)
        move = random_move(asked.legal, rng) if is_wild else normal(asked)
        state, _ = play(state, state.turn_seat, move, rng)
    return [*rng.choices(states, k=3), states[-1]]


def test_every_kind_of_reason_has_its_check():
    assert {name for name in vars(Claims) if name[0] != "_"} == {"hold", *CODES}


def test_what_hints_and_comparisons_say_is_true_under_any_rules():
    rng, said = Random(1), set()
    for state in (state for _ in range(ROUNDS) for state in sampled_states(rng)):
        limit = state.rules.highest_total
        totals = tuple(limit - rng.randint(0, rng.choice((15, limit + 20))) for _ in state.hands)
        asked = position(state, totals)
        choice = think(asked)
        advice = hint(asked, NAMES, choice)
        verdict = verdict_of(asked, choice, random_move(asked.legal, rng))
        told = [(advice.reasons, advice.move, None)]
        for better, worse in ((verdict.moves[0], verdict.played), rng.choices(verdict.moves, k=2)):
            if better.worth > worse.worth:
                moves = (better.move, worse.move)
                told.append((why_better(asked, *moves, NAMES, choice), *moves))
        for reasons, move, other in told:
            assert reasons
            assert Claims(asked, verdict, move, other).hold(reasons) == [], (asked, move, other)
            said |= {reason.code for reason in reasons}

        for seat in asked.rivals:
            held = hand_total(state.hands[seat], state.rules)
            assert held > 46 or choice.chance_between(seat, held, held) > 0
        if advice.assaf_chance in (0, 1):
            lowest = min(hand_total(state.hands[seat], state.rules) for seat in asked.rivals)
            assert advice.assaf_chance == catches(state.rules, asked.view.hand_total, lowest)
    assert said >= CODES - RARE
