"""Who is where in a table, and how sure that is. Nothing here runs a query."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from scoring.history import luck
from scoring.history.rating import Rating, rate
from yaniv_api.core.types import Json

PROVISIONAL_BELOW = 5


@dataclass(slots=True)
class Entrant:
    rating: Rating = field(default_factory=Rating)
    matches: int = 0
    seats_at_their_tables: int = 0
    expected_wins: float = 0.0

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_BELOW

    @property
    def order(self) -> tuple[bool, int]:
        """By the rating as it is shown, so that what looks like a tie is one."""
        return self.provisional, -round(self.rating.mean)


class Standings:
    """`add` each match, oldest first, and then take the `rows`."""

    def __init__(self) -> None:
        self._entrants: dict[str, Entrant] = defaultdict(Entrant)
        self._evidence = luck.Evidence()

    def add(self, players: Sequence[str], places: tuple[int, ...], winners: int) -> None:
        entrants = [self._entrants[player] for player in players]
        rate([each.rating for each in entrants], places)
        self._evidence.add(players, places)
        size = len(players)
        for each in entrants:
            each.matches += 1
            each.seats_at_their_tables += size
            each.expected_wins += winners / size

    def rows(self) -> dict[str, Json]:
        """By player, from the top."""
        ranked = sorted(self._entrants.items(), key=lambda pair: pair[1].order)
        ranks: dict[tuple[bool, int], int] = {}
        for rank, (_player, entrant) in enumerate(ranked, start=1):
            ranks.setdefault(entrant.order, rank)
        regulars = [player for player, entrant in ranked if not entrant.provisional]
        chances = self._evidence.chances(regulars if len(regulars) > 1 else self._entrants)
        in_the_running = luck.contenders(chances)
        return {
            player: self._figures(player, entrant)
            | {
                "rank": ranks[entrant.order],
                "chance_best": round(chances.get(player, 0.0), 4),
                "contender": player in in_the_running or ranks[entrant.order] == 1,
            }
            for player, entrant in ranked
        }

    def _figures(self, player: str, entrant: Entrant) -> Json:
        rating, table_size = entrant.rating, entrant.seats_at_their_tables / entrant.matches
        margin = self._evidence.margin(player, rating, table_size)
        return {
            "rating": round(rating.mean),
            "rating_low": round(rating.mean - margin),
            "rating_high": round(rating.mean + margin),
            "provisional": entrant.provisional,
            "expected_wins": round(entrant.expected_wins, 4),
        }


def clear_leader(rows: dict[str, Json]) -> str | None:
    """The only contender, once they have played enough to be ranked, and against someone."""
    contenders = [player for player, row in rows.items() if row["contender"]]
    alone = len(contenders) == 1 < len(rows)
    return contenders[0] if alone and not rows[contenders[0]]["provisional"] else None
