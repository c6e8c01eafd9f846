from django.db.models.signals import post_save
from django.dispatch import receiver

from games.notifications import outbox
from scoring.matches.loaded import LoadedMatch, saving
from scoring.models import GroupMember


@receiver(saving)
def store_what_is_owed(loaded: LoadedMatch, **_signal: object) -> None:
    outbox.owe_changes(loaded)


@receiver(post_save, sender=GroupMember)
def follow_into_group(instance: GroupMember, created: bool, **_signal: object) -> None:
    if created:
        outbox.look_again(instance.user_id)
