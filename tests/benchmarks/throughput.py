"""The rates of the commonest requests, against the baseline's."""

from functools import partial

from tests.benchmarks.harness import Caller, Figure, at_least, rates
from tests.benchmarks.harness.matches import Game, Scorecard, guests

CLIENTS = 4
# In a slice, each client plays this many turns of one game, or fills two scorecards.
CALLS = 40
ROUNDS = 20
A_THIRD = at_least(1 / 3)


def run(bench):
    slices = 2 if bench.quick else 5
    with bench.server() as server:
        clients = [guests(Caller(server.port)) for _ in range(CLIENTS)]

        def compare(baseline, **works):
            teams = [[make(people) for people in clients] for make in (baseline, *works.values())]
            base, *measured = rates(server, *teams, slices=slices, calls=CALLS)
            for name, rate in zip(works, measured, strict=True):
                ratio = rate.per_second / base.per_second
                yield Figure(name, ratio, "", A_THIRD, f"{rate}; baseline {base}")

        calls = (slices + 1) * CALLS
        yield from compare(
            partial(_baseline, "POST"),
            **{
                "A game turn / baseline write": partial(_turns, calls),
                "A scorecard round / baseline write": partial(_rounds, calls),
            },
        )
        yield from compare(
            partial(_baseline, "GET"),
            **{
                "A game view / baseline read": _game_view,
                f"A scorecard of {ROUNDS} rounds / baseline read": _scorecard_view,
            },
        )


def _baseline(method, people):
    return partial(people[0].send, method, f"/counters/{people[0].post('/counters')['id']}")


def _turns(calls, people):
    games = [Game(people).look_at_hands() for _ in range(calls // CALLS)]
    steps = (game.play_turn for game in games for _ in range(CALLS))
    return lambda: next(steps)()


def _rounds(calls, people):
    cards = [Scorecard(people[0]) for _ in range(calls // ROUNDS)]
    steps = (card.add_round for card in cards for _ in range(ROUNDS))
    return lambda: next(steps)()


def _game_view(people):
    """In mid-round, for the player on turn, whose legal moves have to be worked out."""
    game = Game(people).look_at_hands()
    for _ in range(CALLS // 2):
        game.play_turn()
    return partial(people[game.view["turn_seat"]].send, "GET", game.path)


def _scorecard_view(people):
    return partial(people[0].send, "GET", Scorecard(people[0], ROUNDS).path)
