"""Who moves next, and when the clock should step in."""

from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from games.models import Game
from games.services.wakeup import wakeup
from scoring.matches.loaded import LoadedMatch
from scoring.models import Status
from yaniv_api.core import store

PlayedBy = Literal["player", "bot", "autoplay", "timeout"]
GAME_COLUMNS = [field.attname for field in Game._meta.concrete_fields if not field.primary_key]
# The clock's claim moves `due_at`, and `last_round` changes only with `state`.
CHECKED_COLUMNS = [name for name in GAME_COLUMNS if name not in ("due_at", "last_round")]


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


def save_game(loaded: LoadedMatch, **_signal: object) -> None:
    """`Table.save` calls it. A game that was never loaded cannot have changed."""
    if not _is_loaded(loaded):
        return
    game = loaded.match.game
    game.due_at = due_time(loaded)
    game.paced = game.due_at != game.waiting_since
    loaded.changes.update(game, GAME_COLUMNS)
    if game.due_at:
        loaded.after_commit.append(partial(wakeup.ring_by, game.due_at))


def game_unchanged(loaded: LoadedMatch, **_signal: object) -> store.Sql | None:
    """`Table.as_stored` calls it."""
    return store.unchanged(loaded.match.game, CHECKED_COLUMNS) if _is_loaded(loaded) else None


def _is_loaded(loaded: LoadedMatch) -> bool:
    return Game.match.field.remote_field.is_cached(loaded.match)
