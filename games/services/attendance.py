"""Who is really at the table: who has come to a rematch, who is late, and whether anyone moves."""

from games.services.schedule import PlayedBy
from scoring.models import Seat
from scoring.table import Table


def arrive(table: Table, seat: Seat) -> None:
    """From now on, a rematch that seated them unasked is in their history and statistics."""
    if not seat.absent:
        return
    seat.absent, seat.took_part = False, True
    seat.save(update_fields=["absent", "took_part"])
    table.match.members.filter(user=seat.user_id).update(in_history=True)
    table.emit("player_arrived", {"seat": seat.number})


def count_move(table: Table, seat: int, played_by: PlayedBy) -> None:
    game = table.match.game
    if played_by == "player":
        game.turns_since_a_person_moved = 0
        game.set_late_turns(seat, 0)
        return
    game.turns_since_a_person_moved += 1
    if played_by == "timeout":
        game.set_late_turns(seat, game.late_turns_of(seat) + 1)
        if game.late_turns_of(seat) == game.autoplay_after_late_turns:
            start_autoplay(table, seat)


def start_autoplay(table: Table, seat: int) -> None:
    game = table.match.game
    game.autoplay = [*game.autoplay, seat]
    table.emit("autoplay_started", {"seat": seat})
