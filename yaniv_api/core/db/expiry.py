from datetime import datetime, timedelta

from django.db.models import Q

CLOCK_SLACK = timedelta(minutes=1)


def unexpired(lifetime: timedelta, now: datetime) -> Q:
    """A row that ends too far ahead was made before the clock was set back, and has expired too."""
    return Q(expires_at__range=(now, now + lifetime + CLOCK_SLACK))
