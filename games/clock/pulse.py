"""Each server process tells the others that it is up, and who is connected to it."""

from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.utils import timezone

from games.clock import outages
from games.models import ServerProcess
from games.services.presence import VISIT_LENGTH, Visit, presence

BEAT_SECONDS = 1.5
# With nothing new to say, a process writes only this often.
QUIET_FOR = timedelta(seconds=8)
# One that has not written for this long has gone.
GONE_AFTER = timedelta(seconds=25)


class Pulse:
    def __init__(self) -> None:
        self._row = ServerProcess(id=uuid4())
        self._told: frozenset[Visit] | None = None
        self._heard: dict[UUID, datetime] = {}

    def beat(self, here: frozenset[Visit]) -> None:
        now = timezone.now()
        rows = list(ServerProcess.objects.values_list("id", "seen_at", "changed_at"))
        last_seen = max((seen_at for _id, seen_at, _changed in rows), default=None)
        if last_seen and (self._told is None or last_seen < now - GONE_AFTER):
            outages.give_time_back(last_seen)
        self._tell(here, now)
        others = [row for row in rows if row[0] != self._row.pk]
        self._listen({id: at for id, seen_at, at in others if abs(now - seen_at) < GONE_AFTER})
        if gone := [id for id, _seen, _changed in others if id not in self._heard]:
            ServerProcess.objects.filter(pk__in=gone).delete()

    def _tell(self, here: frozenset[Visit], now: datetime) -> None:
        row = self._row
        if here != self._told:
            row.changed_at, row.visits = now, b"".join(here)
        elif abs(now - row.seen_at) < QUIET_FOR:
            return
        row.seen_at = now
        row.save()
        self._told = here

    def _listen(self, changed_at: dict[UUID, datetime]) -> None:
        if changed_at == self._heard:
            return
        lists = ServerProcess.objects.filter(pk__in=changed_at).values_list("visits", flat=True)
        joined = b"".join(lists)
        starts = range(0, len(joined), VISIT_LENGTH)
        presence.elsewhere = frozenset(joined[at : at + VISIT_LENGTH] for at in starts)
        self._heard = changed_at
