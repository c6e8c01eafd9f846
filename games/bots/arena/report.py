"""Add up an arena's matches."""

from bisect import bisect
from collections import defaultdict
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any

from rich import box
from rich.console import Group
from rich.markup import escape
from rich.table import Table

from games.bots.arena.match import Contest, Forecast, MatchResult, Showing

Z = NormalDist().inv_cdf(0.975)
BAND_EDGES = (0, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1)


def wilson_interval(wins: float, matches: int) -> tuple[float, float]:
    middle = (wins + Z**2 / 2) / (matches + Z**2)
    margin = Z * sqrt(wins * (matches - wins) / matches + Z**2 / 4) / (matches + Z**2)
    return max(0, middle - margin), min(1, middle + margin)


class Report:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.matches = 0
        self.seconds = 0.0
        self.showings = [Showing() for _ in contest.entries]
        self.bands: dict[int, list[Forecast]] = defaultdict(list)

    def add(self, result: MatchResult) -> None:
        self.matches += 1
        self.seconds += result.seconds
        for showing, more in zip(self.showings, result.showings, strict=True):
            showing.add(more)
        for forecast in result.forecasts:
            self.bands[bisect(BAND_EDGES[1:-1], forecast.chance)].append(forecast)

    def to_json(self) -> dict[str, Any]:
        turns = sum(showing.decisions for showing in self.showings)
        summary = {
            "players": list(map(self._player, self.contest.entries, self.showings)),
            "matches": self.matches,
            "turns_per_second": round(turns / self.seconds) if self.seconds else 0,
            "seed": self.contest.seed,
            "rules": self.contest.rules.to_json(),
        }
        if self.contest.checks_hints:
            summary["calibration"] = [self._band(band) for band in sorted(self.bands)]
        return summary

    def __rich__(self) -> Group:
        summary = self.to_json()
        players = _table("Bot", "Wins", "95% interval", "Assaf rate", "ms a decision", "Slowest")
        for player in summary["players"]:
            players.add_row(
                escape(player["bot"]),
                f"{player['win_rate']:.1%}",
                "{:.1%} to {:.1%}".format(*player["interval"]),
                "no calls" if player["assaf_rate"] is None else f"{player['assaf_rate']:.1%}",
                f"{player['ms_per_decision']:.3f}",
                f"{player['slowest_ms']:.1f}",
            )
        pace = f"{self.matches:,} matches, {summary['turns_per_second']:,} turns a second on a core"
        if not self.contest.checks_hints:
            return Group(players, pace)
        bands = _table("Chance of Assaf", "Hints", "Stated", "Happened")
        for band in summary["calibration"]:
            bands.add_row(
                f"{band['from']:.0%} to {band['to']:.0%}",
                f"{band['hints']:,}",
                f"{band['stated']:.1%}",
                f"{band['happened']:.1%}",
            )
        return Group(players, bands, pace)

    def _player(self, name: str, showing: Showing) -> dict[str, Any]:
        wins = round(showing.wins, 2)
        return {
            "bot": name,
            "wins": int(wins) if wins % 1 == 0 else wins,
            "win_rate": round(showing.wins / self.matches, 4),
            "interval": [round(end, 4) for end in wilson_interval(showing.wins, self.matches)],
            "assaf_rate": round(showing.caught / showing.calls, 4) if showing.calls else None,
            "ms_per_decision": round(1000 * showing.seconds / max(showing.decisions, 1), 4),
            "slowest_ms": round(1000 * showing.slowest, 2),
        }

    def _band(self, band: int) -> dict[str, Any]:
        forecasts = self.bands[band]
        return {
            "from": BAND_EDGES[band],
            "to": BAND_EDGES[band + 1],
            "hints": len(forecasts),
            "stated": round(fmean(forecast.chance for forecast in forecasts), 4),
            "happened": round(fmean(forecast.caught for forecast in forecasts), 4),
        }


def _table(label: str, *figures: str) -> Table:
    table = Table(label, box=box.SIMPLE_HEAD)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table
