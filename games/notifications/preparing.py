"""Judging a delivery as things stand when it is sent, and writing its request."""

from datetime import timedelta

from django.utils import timezone

from games.notifications import attempts, web_push, webhooks
from games.notifications.attempts import Request
from games.notifications.models import Delivery, State, Type
from games.services import invitations, schedule
from games.services.presence import presence
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.models import Match, Status

SHORTEST_HOLD = timedelta(seconds=3)


def prepare(delivery: Delivery) -> Request | None:
    """None if it has been dropped or put off."""
    endpoint = delivery.endpoint
    shown = Match.objects.filter(hidden_by=None).select_related("game")
    match = shown.filter(pk=delivery.match_id).first() if delivery.match_id else None
    loaded = LoadedMatch(match) if match else None
    if endpoint.disabled_reason or not _still_holds(delivery, loaded):
        attempts.end(delivery, State.DROPPED)
        return None
    if not (endpoint.is_push and loaded):
        return webhooks.request_for(delivery, match)
    return _push(delivery, loaded)


def _still_holds(delivery: Delivery, loaded: LoadedMatch | None) -> bool:
    user, type = delivery.endpoint.token.user, delivery.type
    if not (loaded and user.is_active):
        return type == Type.TEST
    if type == Type.INVITED:
        return invitations.pending_for(user.pk).filter(pk=delivery.data["invitation"]).exists()
    if not access.may(loaded, user.pk, access.Right.SEE):
        return False
    if type in (Type.YOUR_TURN, Type.TURN_STARTED):
        later = loaded.match.events.filter(seq__gt=delivery.data["version"])
        is_on = (
            loaded.match.status == Status.PLAYING and not later.filter(type="turn_started").exists()
        )
        return is_on and (type == Type.TURN_STARTED or schedule.waits_for_a_person(loaded))
    over = loaded.match.status == Status.FINISHED
    return type == Type.ROUND_SCORED or over == (type == Type.MATCH_FINISHED)


def _push(delivery: Delivery, loaded: LoadedMatch) -> Request | None:
    user_id = delivery.endpoint.token.user_id
    seat, looking = loaded.seat_of(user_id), presence.is_connected(loaded.id, user_id)
    if delivery.type == Type.YOUR_TURN and looking:
        # Not dropped: a phone that has lost its signal seems connected for a while.
        attempts.put_off(delivery, max(SHORTEST_HOLD, (timezone.now() - delivery.created_at) / 10))
        return None
    on_turn = seat and seat.number == loaded.match.game.turn_seat
    if looking or (delivery.type == Type.GAME_STARTED and on_turn):
        attempts.end(delivery, State.DROPPED)
        return None
    return web_push.request_for(delivery, loaded)
