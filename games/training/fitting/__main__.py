from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from games.bots.judgement.network import WEIGHTS, load
from games.training.fitting.compiler import compile_practice
from games.training.fitting.schedule import School, examine, save
from games.training.fitting.styles import RELEASED, Style
from scoring.rules import Rules

NORMAL = [Style()]
EXAMS = {
    "one released": (Rules(), [Style(RELEASED)]),
    "three released": (Rules(), [Style(RELEASED)] * 3),
    "three normal": (Rules(), NORMAL * 3),
    "one normal": (Rules(), NORMAL),
    "three normal, with no halving": (Rules(halving=False), NORMAL * 3),
    "three normal, under first_out": (Rules(ending="first_out"), NORMAL * 3),
}
# Practice draws its seeds at random, so all but never this one.
EXAM_SEED = 2027


def main() -> None:
    parser = ArgumentParser(description="Fit the strong bot's networks. Needs numba and scipy.")
    add = parser.add_argument
    add("--turns", type=int, default=39_000_000, help="Turns of practice. 0 only examines.")
    add("--seed", type=int, default=1)
    add("--output", type=Path, default=WEIGHTS)
    add("--matches", type=int, default=2000, help="For each of the closing exams.")
    options = parser.parse_args()

    practice = compile_practice()
    if options.turns:
        school = School(practice, options.seed)
        school.learn_beliefs()
        while school.turns < options.turns:
            school.raise_generation()
            save(school.networks, options.output)
            print(f"{school.turns:,} turns, {process_time():.0f} s of CPU", flush=True)
    for name, (rules, rivals) in EXAMS.items() if options.matches else ():
        practice.seed(EXAM_SEED)
        share = examine(practice, load(options.output), rules, rivals, options.matches)
        print(f"Wins {share:.1%} against {name}", flush=True)


if __name__ == "__main__":
    main()
