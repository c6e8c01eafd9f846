"""Is `/analyse` right about Assaf? `python -m games.training.analysis_trial --seed 2027`.

Bots play matches. Each position in which one may call is described as someone at a real table
would describe it, and the chance that is stated is set beside the hidden hands.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby, islice
from random import Random
from statistics import fmean

from games.bots import Match, Position
from games.bots.arena.entries import NAMED_BOTS
from games.bots.arena.match import Forecast, checked
from games.review.judge.described import Description, Rival, position_of
from games.review.judge.sampling import think_without_turns
from games.training.judge_trial import BOTS

TABLE_SIZES = (2, 3, 4, 5)
BAND_TOPS = (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1)


def forecasts(names: Sequence[str], seed: int, names_known: bool) -> Iterator[Forecast]:
    for number in count():
        luck = f"{seed} {number}"
        seated = Random(luck).choices(names, k=TABLE_SIZES[number % len(TABLE_SIZES)])
        match = Match(len(seated), seed=luck)
        while (seat := match.seat) is not None:
            position = match.position()
            if position.legal.yaniv:
                chance = think_without_turns(_described(position, names_known)).assaf_chance()
                yield checked(chance, match.state, position)
            match.play(NAMED_BOTS[seated[seat]](position))


def _described(position: Position, names_known: bool) -> Position:
    view, totals = position.view, position.totals
    rivals = tuple(
        Rival(view.card_counts[seat], view.known_cards[seat] if names_known else (), totals[seat])
        for seat in position.rivals
    )
    told = Description(view.rules, view.hand, view.discard, totals[position.seat], rivals, seen=())
    return position_of(told)


def report(made: Iterable[Forecast]) -> Iterator[str]:
    def band_of(forecast: Forecast) -> float:
        return next(top for top in BAND_TOPS if forecast.chance <= top)

    yield "| Up to | Positions | Stated | Happened |\n|--:|--:|--:|--:|"
    for top, band in groupby(sorted(made), band_of):
        chances, caught = zip(*band, strict=True)
        yield f"| {top:.0%} | {len(chances):,} | {fmean(chances):.1%} | {fmean(caught):.1%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--bots", nargs="+", choices=NAMED_BOTS, default=BOTS)
    parser.add_argument("--known", action="store_true", help="name the cards that were seen taken")
    options = parser.parse_args()
    made = forecasts(options.bots, options.seed, options.known)
    print(*report(islice(made, options.positions)), sep="\n")


if __name__ == "__main__":
    main()
