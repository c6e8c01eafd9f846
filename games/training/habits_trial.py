"""Does a review find a bad habit? `python -m games.training.habits_trial --games 100 --seed 2027`.

The strong bot is given one bad habit, and plays matches against two `normal` bots.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from games.bots import Match, Position, judge, normal, strong
from games.bots.hints.fitting import gifts
from games.bots.sparring import SAFE_HAND
from games.engine import STOCK, Move, Turn, Yaniv, is_run
from games.moves import Json
from games.review.judge.habits import Tally, ranked, tally_of
from games.review.judge.rounds import judge_move

PLAYERS = 3
GAMES_TOGETHER = 5


class Habit(NamedTuple):
    name: str
    # The kinds of mistake that name it.
    kinds: tuple[str, ...]
    # Its move, given the one that it would otherwise make.
    bends: Callable[[Position, Move], Move]


def _best_turn(position: Position, usual: Move, allows: Callable[[Turn], bool]) -> Move:
    moves = (usual, *(each.move for each in judge(position).moves))
    return next((move for move in moves if isinstance(move, Turn) and allows(move)), usual)


def _only_turns(allows: Callable[[Position, Turn], bool]) -> Callable[[Position, Move], Move]:
    def bends(position: Position, usual: Move) -> Move:
        if isinstance(usual, Yaniv):
            return usual
        return _best_turn(position, usual, lambda turn: allows(position, turn))

    return bends


def _calls_at_once(position: Position, usual: Move) -> Move:
    return Yaniv() if position.legal.yaniv else usual


def _calls_late(position: Position, usual: Move) -> Move:
    is_low = position.view.hand_total <= SAFE_HAND
    return usual if is_low else _best_turn(position, usual, lambda _: True)


_draws_blind = _only_turns(lambda _, turn: turn.draw == STOCK)
_keeps_runs = _only_turns(lambda position, turn: not is_run(turn.discard, position.view.rules))
_feeds = _only_turns(lambda position, turn: bool(gifts(position, turn.discard)))

HABITS = (
    Habit("Never takes a discard", ("missed_card",), _draws_blind),
    Habit("Never throws a run", ("split_group",), _keeps_runs),
    Habit("Calls at once", ("risky_call", "early_call"), _calls_at_once),
    Habit("Never calls above 2", ("missed_call",), _calls_late),
    Habit("Feeds the next player", ("fed_next_player",), _feeds),
)


def decisions_in_a_match(habit: Habit, seed: str) -> list[Json]:
    match, decisions = Match(PLAYERS, seed=seed), list[Json]()
    while not match.finished:
        position = match.position()
        move = normal(position) if match.seat else habit.bends(position, strong(position))
        if not match.seat:
            place = {"round": position.rounds_played + 1, "step": len(position.view.turns) + 1}
            decisions.append(place | judge_move(position, move)[0])
        match.play(move)
    return decisions


def is_found(habit: Habit, games: Sequence[Tally], within: int) -> bool:
    return any(each["code"] in habit.kinds for each in ranked(dict(enumerate(games)))[:within])


def report(games: int, seed: int) -> Iterator[str]:
    yield "| Habit | Cost a game | First over five games | First in one | In the first two |"
    yield "|---|--:|--:|--:|--:|"
    for habit in HABITS:
        played = [tally_of(decisions_in_a_match(habit, f"{seed} {n}")) for n in range(games)]
        cost = fmean(sum(kind["loss"] for kind in game.values()) for game in played)
        fives = [played[n : n + GAMES_TOGETHER] for n in range(0, games, GAMES_TOGETHER)]
        cells = [
            f"{cost:.0%}",
            f"{sum(is_found(habit, each, 1) for each in fives)} of {len(fives)}",
        ]
        for within in (1, 2):
            cells.append(f"{fmean(is_found(habit, [game], within) for game in played):.0%}")
        yield f"| {habit.name} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each habit")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    print(*report(options.games, options.seed), sep="\n")


if __name__ == "__main__":
    main()
