"""A stored review as JSON, with today's names and in the reader's language."""

from django.utils import timezone
from django.utils.translation import gettext as _

from games.review.judge.advice import word_reasons
from games.review.judge.grades import accuracy_of
from games.review.judge.habits import ranked
from games.review.judge.mistakes import MISTAKES
from games.review.models import FORMAT, Review, SeatReview
from games.review.reviewer import reviewer
from games.review.storing import LEASE
from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def present_review(loaded: LoadedMatch, seat: Seat) -> Json | None:
    """None until it is ready, which this sets in motion."""
    review = Review.objects.filter(match=loaded.id).first()
    if review and has_just_failed(review):
        detail = _("This game could not be reviewed just now. Try again in a moment.")
        raise Problem(Code.UNAVAILABLE, detail, retry_after=LEASE.seconds)
    if not review or review.format != FORMAT:
        reviewer.ask(loaded.match)
        return None
    rows = {row.seat_id: row for row in review.seats.defer("details")}
    own, names = rows[seat.pk], [each.name for each in loaded.seats]
    return {
        "seat": seat.number,
        **present_accuracy(own),
        "players": [_player(each, rows[each.pk]) for each in loaded.seats],
        "rounds_reviewed": review.rounds_reviewed,
        "complete": review.complete,
        "habits": present_habits([own]),
        "chances": own.details["chances"],
        "decisions": [present_decision(each, names) for each in own.details["decisions"]],
    }


def has_just_failed(review: Review) -> bool:
    return bool(review.failed and review.claimed_until and review.claimed_until > timezone.now())


def present_accuracy(row: SeatReview) -> Json:
    return {
        "accuracy": accuracy_of(row.error_rate),
        "error_rate": row.error_rate,
        "decision_count": row.decision_count,
    }


def present_habits(rows: list[SeatReview]) -> list[Json]:
    habits = ranked({row.review_id: row.mistakes for row in rows})
    return [_mistake(each["code"]) | each for each in habits]


def _mistake(code: str) -> Json:
    return {"code": code, "text": _(MISTAKES[code])}


def _player(seat: Seat, row: SeatReview) -> Json:
    who = {"seat": seat.number, "name": seat.name, "bot": seat.bot or None}
    return who | present_accuracy(row) | {"grades": row.grades}


def present_decision(stored: Json, names: list[str]) -> Json:
    return stored | {
        "reasons": word_reasons(stored["reasons"], names, _),
        "mistake": stored["mistake"] and _mistake(stored["mistake"]),
    }
