"""Positions written as text, and random play."""

from random import Random

from games.engine import (
    STOCK,
    RoundState,
    Turn,
    Yaniv,
    deal,
    decks_for,
    full_deck,
    parse_cards,
    parse_draw,
    play,
    resign,
    view_of,
    without,
)
from scoring.rules import Impossible, Rules
from tests.scoring.rules.notation import any_switches

cards = parse_cards


def hand(text):
    return tuple(sorted(cards(text)))


def table(*hands, discard="9C", stock=None, top="", **options):
    """Seat 0 is to play. The other cards are the stock, under `top`; given a `stock`, buried."""
    rules = Rules(**options)
    decks = rules.decks or 1
    held = tuple(None if text is None else hand(text) for text in hands)
    seats_in = tuple(seat for seat, each in enumerate(held) if each is not None)
    placed = cards(" ".join([*filter(None, hands), discard, stock or top]))
    rest = without(full_deck(rules, decks), placed)
    return RoundState(
        rules=rules,
        decks=decks,
        hands=held,
        stock=cards(stock) if stock else cards(top) + rest,
        discard=cards(discard),
        buried=rest if stock else (),
        set_aside=(),
        first_discard=cards(discard)[0],
        turn_seat=0,
        turn_limit=50 * len(seats_in),
        turns=(),
        seats_in=seats_in,
        card_counts=tuple(len(each or ()) for each in held),
        known_cards=((),) * len(held),
    )


def take_turn(state, discard, draw="stock", slapdown=True):
    return play(state, state.turn_seat, Turn(cards(discard), parse_draw(draw), slapdown), Random(0))


def after(state, *turns):
    """Play turns written as `KH KS > stock`."""
    for turn in turns:
        state, _ = take_turn(state, *turn.split(" > "))
    return state


def random_table(rng, **options):
    """Rules and a number of players that can be dealt."""
    while True:
        players = rng.randint(2, 10)
        limit = rng.choice((20, 33, 50))
        rules = Rules().changed(
            {
                **any_switches(rng),
                "limit": limit,
                "yaniv_max": rng.choice((0, 3, 5, 7, 20)),
                "assaf_penalty": rng.choice((0, 30, 100)),
                "reductions": rng.choice(([], [{"at": limit - 3, "to": 1}])),
                "ending": rng.choice(("last_standing", "first_out")),
                "third_yaniv_bonus": rng.choice((0, 20, 100)),
                "decks": rng.choice((None, 1, 2)),
                **options,
            }
        )
        try:
            decks_for(rules, players)
        except Impossible:
            continue
        return rules, players


def random_move(legal, rng):
    if legal.yaniv and (not legal.discards or rng.random() < 0.1):
        return Yaniv()
    discard = rng.choice(legal.discards[-2:] if rng.random() < 0.5 else legal.discards)
    draw = STOCK if rng.random() < 0.5 else rng.choice(legal.draws_with(discard))
    return Turn(tuple(rng.sample(discard, len(discard))), draw, rng.random() < 0.8)


def random_round(seed, **options):
    """Each state of a round of random moves and resignations, with the events that led to it."""
    rng = Random(seed)
    rules, players = random_table(rng, **options)
    seats_in = rng.sample(range(players), max(2, players - rng.randrange(3)))
    state = deal(rules, decks_for(rules, players), players, seats_in, seats_in[0], rng)
    yield state, ()
    while state.turn_seat is not None:
        if rng.random() < 0.004:
            state, events = resign(state, rng.choice(state.seats_in))
        else:
            move = random_move(view_of(state, state.turn_seat).legal, rng)
            state, events = play(state, state.turn_seat, move, rng)
        yield state, events
