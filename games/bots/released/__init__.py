"""The strong bot as it was first released, kept as a rival to measure and practise against."""

from games.bots.position import Position
from games.engine import Move


def released(position: Position) -> Move:
    """Its play must not change."""
    from games.bots.released.judgement import choose_as_released

    return choose_as_released(position)
