"""Who is really at the table: who has come to a rematch, who is late, and whether anyone moves."""

from games.services.schedule import PlayedBy
from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat


def arrive(loaded: LoadedMatch, seat: Seat) -> None:
    """From now on, a rematch that seated them unasked is in their history and statistics."""
    if not seat.absent:
        return
    seat.absent, seat.took_part = False, True
    seat.save(update_fields=["absent", "took_part"])
    loaded.match.members.filter(user=seat.user_id).update(in_history=True)
    loaded.emit("player_arrived", {"seat": seat.number})


def count_move(loaded: LoadedMatch, seat: int, played_by: PlayedBy) -> None:
    game = loaded.match.game
    if played_by == "player":
        game.turns_since_a_person_moved = 0
        game.set_late_turns(seat, 0)
        return
    game.turns_since_a_person_moved += 1
    if played_by == "timeout":
        game.set_late_turns(seat, game.late_turns_of(seat) + 1)
        if game.late_turns_of(seat) == game.autoplay_after_late_turns:
            start_autoplay(loaded, seat)


def start_autoplay(loaded: LoadedMatch, seat: int) -> None:
    game = loaded.match.game
    game.autoplay = [*game.autoplay, seat]
    loaded.emit("autoplay_started", {"seat": seat})
