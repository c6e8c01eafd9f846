"""Who moves next, and when the clock should step in."""

from datetime import datetime, timedelta
from functools import partial
from typing import Literal

from games.alarm import alarm
from games.models import Game
from scoring.models import Status
from scoring.table import Table
from yaniv_api.core import store

PlayedBy = Literal["player", "bot", "autoplay", "timeout"]
GAME_COLUMNS = [field.attname for field in Game._meta.concrete_fields if not field.primary_key]
# The clock's claim moves `due_at`, and `last_round` changes only with `state`.
CHECKED_COLUMNS = [name for name in GAME_COLUMNS if name not in ("due_at", "last_round")]


def stand_in(table: Table) -> PlayedBy | None:
    """On whose behalf the clock makes the present move, if it ever does."""
    game = table.match.game
    if game.turn_seat is None:
        return None
    if table.seats[game.turn_seat].bot:
        return "bot"
    if game.turn_seat in game.autoplay:
        return "autoplay"
    return "timeout" if game.turn_seconds else None


def deadline(table: Table) -> datetime | None:
    game = table.match.game
    if game.turn_seconds and stand_in(table) == "timeout":
        return game.waiting_since + timedelta(seconds=game.turn_seconds)
    return None


def away_at(table: Table) -> datetime | None:
    needs_a_person = table.match.status != Status.FINISHED and not stand_in(table)
    return table.match.game.away_at if needs_a_person else None


def due_time(table: Table) -> datetime | None:
    game = table.match.game
    if stand_in(table) not in ("bot", "autoplay"):
        return deadline(table)
    people_are_in = any(not seat.bot and not seat.out_reason for seat in table.seats)
    return game.waiting_since + timedelta(milliseconds=game.bot_delay_ms * people_are_in)


def save_game(table: Table, **_signal: object) -> None:
    """`Table.save` calls it. A game that was never loaded cannot have changed."""
    if not _is_loaded(table):
        return
    game = table.match.game
    game.due_at = due_time(table)
    game.paced = game.due_at != game.waiting_since
    table.changes.update(game, GAME_COLUMNS)
    if game.due_at:
        table.after_commit.append(partial(alarm.ring_by, game.due_at))


def game_unchanged(table: Table, **_signal: object) -> store.Sql | None:
    """`Table.as_stored` calls it."""
    return store.unchanged(table.match.game, CHECKED_COLUMNS) if _is_loaded(table) else None


def _is_loaded(table: Table) -> bool:
    return Game.match.field.remote_field.is_cached(table.match)
