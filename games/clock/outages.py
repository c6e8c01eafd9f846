"""Nobody loses a turn or a seat through time that was not theirs to use."""

from datetime import datetime, timedelta

from django.utils import timezone

from games.models import LONGEST_WAIT, Game
from games.services import playing, schedule
from scoring.matches.locking import changing

# A time that is further out than this shows that the server was away, or its clock was set.
TOLERANCE = timedelta(seconds=3)
# After an outage, to reconnect and to move.
TIME_TO_RETURN = timedelta(seconds=30)


def give_time_back(last_seen: datetime) -> None:
    """Restart each turn that ran out while no server was up, or has too little left after that."""
    now = timezone.now()
    until = now + min(now - last_seen, TIME_TO_RETURN)
    turns = Game.objects.filter(turn_seat__isnull=False, waiting_since__gt=last_seen - LONGEST_WAIT)
    for match_id, since, timer, patience in turns.values_list(
        "pk", "waiting_since", "turn_seconds", "patience_seconds"
    ):
        if last_seen < since + timedelta(seconds=timer or patience) <= until:
            with changing(match_id) as loaded:
                unmoved = loaded and loaded.match.game.waiting_since == since
                if loaded and unmoved and schedule.waits_for_a_person(loaded):
                    playing.begin_turn(loaded, loaded.match.game.round)


def restart_turns_from_the_future() -> None:
    """After the clock has been set back, they would not fall due until it had caught up."""
    soon = timezone.now() + TOLERANCE
    future = Game.objects.filter(due_at__gt=soon, waiting_since__gt=soon)
    for match_id in future.values_list("pk", flat=True):
        with changing(match_id) as loaded:
            if loaded and loaded.match.game.waiting_since > soon:
                playing.begin_turn(loaded, loaded.match.game.round)
