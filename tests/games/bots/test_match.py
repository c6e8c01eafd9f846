import copy
import pickle
from random import Random

import numpy as np
import pytest

from games.bots import Match, normal
from games.engine import IllegalMove, NotYourTurn, Turn, Yaniv, legal_discards, parse_cards
from scoring.rules import Rules, check_and_score
from tests.games.engine.positions import random_move, random_table


def played_on(match, moves=100_000, bot=normal):
    for _ in range(moves):
        if match.finished:
            break
        match.play(bot(match.position()))
    return match


@pytest.mark.parametrize("seed", range(20))
def test_it_is_scored_as_its_record_is_under_any_rules(seed):
    rng = Random(seed)
    rules, players = random_table(rng, max_rounds=4)
    match = Match(players, rules, seed)

    while not match.finished:
        sheet, rounds = match.sheet, len(match.sheet.rounds)
        assert match.state.seats_in == tuple(s.seat for s in sheet.standings if not s.out)
        assert sheet.next_starter in (None, match.seat)
        while len(match.sheet.rounds) == rounds:
            played_on(match, 1, lambda position: random_move(position.legal, rng))
        assert sheet == check_and_score(sheet.record)

    assert match.sheet == check_and_score(match.sheet.record)
    assert match.totals == tuple(each.total for each in match.sheet.standings)
    assert match.sheet.winners
    with pytest.raises(NotYourTurn, match="The match is over"):
        match.play(Yaniv())


def test_a_seed_gives_the_same_match():
    sheets = [played_on(Match(3, seed=seed)).sheet for seed in (7, np.int64(7), 8)]
    assert sheets[0] == sheets[1] != sheets[2]


def test_a_match_that_nobody_can_lose_stops(monkeypatch):
    monkeypatch.setattr("games.bots.match.MAX_ROUNDS", 3)
    sheet = played_on(Match(2, Rules(ending="open"), 1)).sheet
    assert (len(sheet.rounds), sheet.finished) == (3, True)


@pytest.mark.parametrize(
    "twin_of", [Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_plays_on_alone_with_the_same_cards_to_come(twin_of):
    match = played_on(Match(3, seed=1), 50)
    before = match.state, match.sheet

    twin = played_on(twin_of(match))

    assert (match.state, match.sheet) == before
    assert played_on(match).sheet == twin.sheet


def test_a_guess_keeps_what_a_seat_sees_and_nothing_else():
    match = played_on(Match(3, seed=1), 50)
    seat = match.seat

    guess = match.as_guessed_by(seat, seed=1)

    assert guess.position() == match.position()
    assert (guess.state.hands, guess.state.stock) != (match.state.hands, match.state.stock)
    other_world = match.as_guessed_by(seat, seed=2)
    assert played_on(other_world.as_guessed_by(seat, seed=1)).sheet == played_on(guess).sheet


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int64])
def test_numpys_integers_are_cards(kind):
    def in_numpy(position):
        move = normal(position)
        if isinstance(move, Yaniv):
            return move
        return Turn(
            np.array(move.discard, kind), move.draw if move.draw == "stock" else kind(move.draw)
        )

    plain, numeric = (played_on(Match(3, seed=1), 60, bot) for bot in (normal, in_numpy))
    hand = parse_cards("7H 8H 9H 9S")

    assert repr(numeric.state) == repr(plain.state)
    assert repr(legal_discards(np.array(hand, kind), Rules())) == repr(
        legal_discards(hand, Rules())
    )


def test_a_refused_move_changes_nothing():
    match = Match(2, seed=1)
    before = match.state
    with pytest.raises(IllegalMove, match="99 is not in your hand"):
        match.play(Turn((99,), "stock"))
    assert match.state == before


@pytest.mark.parametrize(("players", "cause"), [(1, "2 to 10"), (11, "2 to 10"), (9, "stock")])
def test_a_table_that_cannot_be_dealt_is_refused(players, cause):
    with pytest.raises(ValueError, match=cause):
        Match(players, Rules(decks=1))
