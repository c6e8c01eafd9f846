"""Following a scorecard."""

from scoring.api.event_types import SCORECARD_EVENTS
from scoring.api.following import EventsView, StreamView, events_schema, stream_schema
from scoring.models import Kind
from scoring.scorecards.api.scorecards import BaseScorecardView


@events_schema(Kind.SCORECARD, SCORECARD_EVENTS)
class ScorecardEventsView(EventsView, BaseScorecardView):
    pass


@stream_schema(Kind.SCORECARD)
class ScorecardStreamView(StreamView, BaseScorecardView):
    pass
