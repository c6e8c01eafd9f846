import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich.console import Console
from rich.progress import track

from games.bots.arena import NAMED_BOTS, BadEntry, Contest, Report, find_bot, play_matches
from games.engine import MAX_SEATS, decks_for
from scoring.rules import MIN_PLAYERS, OPTIONS, PRESETS, Impossible, Option, Rules


def positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be at least 1")
    return int(text)


def reduction(text: str) -> dict[str, int]:
    at, _, to = text.partition(":")
    if not (at.isdecimal() and to.isdecimal()):
        raise ArgumentTypeError(f"write each as AT:TO, such as 200:150, not {text!r}")
    return {"at": int(at), "to": int(to)}


def _flag_settings(option: Option) -> dict[str, Any]:
    settings: dict[str, dict[str, Any]] = {
        "integer": {"type": int, "metavar": "N"},
        "boolean": {"action": BooleanOptionalAction},
        "choice": {"choices": option.choices},
        "reductions": {"type": reduction, "nargs": "+", "metavar": "AT:TO"},
    }
    return settings[option.type]


class Command(BaseCommand):
    help = "Play bots against each other, with the seats rotated, and report who wins."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("bots", nargs="+", metavar="BOT", help=f"{', '.join(NAMED_BOTS)}, or module:name.")
        add("--matches", type=positive, default=200, help="How many to play (default: 200).")
        add("--seed", type=int, default=1, help="The same seed gives the same matches.")
        add("--jobs", type=positive, default=os.cpu_count() or 1, help="Default: one a core.")
        add("--json", action="store_true", help="Print the report as JSON.")
        add("--calibration", action="store_true", help="Check hints in the first bot's seat.")
        rules = parser.add_argument_group("house rules")
        rules.add_argument("--preset", choices=PRESETS, help="The rules that the others change.")
        for option in OPTIONS:
            flag = "--" + option.name.replace("_", "-")
            rules.add_argument(flag, help=option.description, **_flag_settings(option))

    def handle(self, *args: str, **options: Any) -> None:
        # As with `python -m`, a bot in the current folder needs no installing.
        sys.path.append(str(Path.cwd()))
        try:
            report = _run(_contest(options), options["matches"], options["jobs"])
        except (BadEntry, Impossible) as error:
            raise CommandError(str(error)) from error
        if options["json"]:
            self.stdout.write(json.dumps(report.to_json()))
            return
        console = Console(highlight=False)
        with console.capture() as captured:
            console.print(report)
        self.stdout.write(captured.get())


def _contest(options: dict[str, Any]) -> Contest:
    entries = tuple(options["bots"])
    if not MIN_PLAYERS <= len(entries) <= MAX_SEATS:
        raise CommandError(f"A table seats {MIN_PLAYERS} to {MAX_SEATS} bots.")
    for entry in entries:
        find_bot(entry)
    names = ("preset", *(option.name for option in OPTIONS))
    rules = Rules().changed({name: options[name] for name in names if options[name] is not None})
    decks_for(rules, len(entries))
    return Contest(entries, rules, options["seed"], options["calibration"])


def _run(contest: Contest, matches: int, jobs: int) -> Report:
    report, console = Report(contest), Console(stderr=True)
    results = play_matches(contest, matches, jobs)
    quiet = not console.is_terminal
    tracked = track(results, "Playing", matches, console=console, transient=True, disable=quiet)
    try:
        for result in tracked:
            report.add(result)
    except KeyboardInterrupt:
        if not report.matches:
            raise CommandError("Stopped before any match had ended.") from None
        console.print(f"Stopped after {report.matches:,} of {matches:,} matches.")
    return report
