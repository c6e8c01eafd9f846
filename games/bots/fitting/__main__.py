from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from games.bots.fitting.compiler import compile_practice
from games.bots.fitting.schedule import School, fresh_networks, save
from games.bots.fitting.styles import Style
from games.bots.judgement.network import WEIGHTS

TURNS_PER_TERM = 20_000
TERMS_PER_REPORT = 50
FIRST_RATE = 1e-3
LAST_RATE = 2e-5


def main() -> None:
    parser = ArgumentParser(description="Fit the strong bot's networks. Needs numba and scipy.")
    parser.add_argument("--turns", type=int, default=10_000_000, help="Turns of practice.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()

    school = School(fresh_networks(options.seed), compile_practice(options.seed), options.seed)
    terms = max(1, options.turns // TURNS_PER_TERM)
    for term in range(1, terms + 1):
        school.practise(TURNS_PER_TERM)
        school.study(TURNS_PER_TERM, FIRST_RATE + (LAST_RATE - FIRST_RATE) * term / terms)
        if term % TERMS_PER_REPORT == 0 or term == terms:
            save(school.networks, options.output)
            three, one = (school.examine([Style()] * rivals, 500) for rivals in (3, 1))
            print(
                f"{term * TURNS_PER_TERM:,} turns, {process_time():.0f} s of CPU: "
                f"wins {three:.0%} against three plain players, {one:.0%} against one",
                flush=True,
            )


if __name__ == "__main__":
    main()
