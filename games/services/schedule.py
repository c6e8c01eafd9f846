"""Who moves next, and when the clock should step in."""

from datetime import datetime, timedelta
from typing import Literal

from scoring.matches.loaded import LoadedMatch
from scoring.models import Status

PlayedBy = Literal["player", "bot", "autoplay", "timeout"]


def stand_in(loaded: LoadedMatch) -> PlayedBy | None:
    """On whose behalf the clock makes the present move, if it ever does."""
    game = loaded.match.game
    if game.turn_seat is None:
        return None
    if loaded.seats[game.turn_seat].bot:
        return "bot"
    if game.turn_seat in game.autoplay:
        return "autoplay"
    return "timeout" if game.turn_seconds else None


def waits_for_a_person(loaded: LoadedMatch) -> bool:
    return loaded.match.game.turn_seat is not None and stand_in(loaded) in (None, "timeout")


def deadline(loaded: LoadedMatch) -> datetime | None:
    game = loaded.match.game
    if game.turn_seconds and stand_in(loaded) == "timeout":
        return game.waiting_since + timedelta(seconds=game.turn_seconds)
    return None


def away_at(loaded: LoadedMatch) -> datetime | None:
    needs_a_person = loaded.match.status != Status.FINISHED and not stand_in(loaded)
    return loaded.match.game.away_at if needs_a_person else None


def due_time(loaded: LoadedMatch) -> datetime | None:
    game = loaded.match.game
    if stand_in(loaded) not in ("bot", "autoplay"):
        return deadline(loaded)
    people_are_in = any(not seat.bot and not seat.out_reason for seat in loaded.seats)
    return game.waiting_since + timedelta(milliseconds=game.bot_delay_ms * people_are_in)


def set_due_time(loaded: LoadedMatch) -> None:
    game = loaded.match.game
    game.due_at = due_time(loaded)
    game.paced = game.due_at != game.waiting_since
