"""What the apps below this one tell it of."""

from functools import partial

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from games import fast_path
from games.models import Game
from games.services import schedule, users
from scoring.matches.loaded import LoadedMatch, saving
from scoring.models import Kind
from yaniv_api.accounts.models import User


@receiver(saving)
def save_game(loaded: LoadedMatch, **_signal: object) -> None:
    match = loaded.match
    if match.kind == Kind.GAME and not loaded.new_events:
        match.updated_at = timezone.now()  # It outdates every process's copy, as an event would.
    # A game that was never loaded cannot have changed.
    if Game.match.field.remote_field.is_cached(match):
        schedule.set_due_time(loaded)
        match.game.save()
        transaction.on_commit(partial(fast_path.keep, loaded))


@receiver(post_save, sender=User)
def follow_is_bot(instance: User, created: bool, **_signal: object) -> None:
    if not created:
        users.mark_seats(instance.pk, instance.is_bot)
