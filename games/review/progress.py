"""One user's accuracy over their latest games, and the mistakes that cost them most."""

from uuid import UUID

from games.review.judge.grades import accuracy_of
from games.review.models import FORMAT, Review, SeatReview
from games.review.reviewer import reviewer
from games.review.view import has_just_failed, present_accuracy, present_habits
from scoring.history.filters import select
from scoring.history.scope import read_scope
from scoring.models import Kind, Seat, Status
from yaniv_api.core.types import Json

MOST_GAMES = 50


def present_progress(user_id: UUID, query: Json) -> Json:
    seats = _latest_seats(user_id, query)
    reviews = Review.objects.in_bulk([seat.match_id for seat in seats])
    ready = [pk for pk, review in reviews.items() if review.format == FORMAT]
    failed = [pk for pk, review in reviews.items() if has_just_failed(review)]
    pending = [seat.match for seat in seats if seat.match_id not in (*ready, *failed)]
    for match in pending:
        reviewer.ask(match, for_statistics=True)

    stored = SeatReview.objects.filter(review__in=ready, seat__in=seats, decision_count__gt=0)
    by_seat = {row.seat_id: row for row in stored.defer("details")}
    games = [(seat.match, by_seat[seat.pk]) for seat in reversed(seats) if seat.pk in by_seat]
    rows = [row for _match, row in games]
    count = sum(row.decision_count for row in rows)
    errors = sum((row.error_rate or 0) * row.decision_count for row in rows)
    error_rate = round(errors / count, 5) if count else None
    return {
        "accuracy": accuracy_of(error_rate),
        "error_rate": error_rate,
        "decision_count": count,
        "pending": len(pending),
        "games": [
            {"id": match.pk, "played_at": match.played_at, **present_accuracy(row)}
            for match, row in games
        ],
        "mistakes": present_habits(rows),
    }


def _latest_seats(user_id: UUID, query: Json) -> list[Seat]:
    seats = Seat.objects.filter(
        user=user_id,
        match__in=select(*read_scope(user_id, query)).values("match_id"),
        match__kind=Kind.GAME,
        match__status=Status.FINISHED,
        # An imported game has no cards.
        match__origin_id=None,
    )
    return list(seats.select_related("match").order_by("-match__played_at", "-id")[:MOST_GAMES])
