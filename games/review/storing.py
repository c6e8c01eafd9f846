"""Work a game's review out, once, whichever servers are asked for it."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta
from statistics import fmean
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from games.replay import replay_rounds
from games.review.judge.grades import GRADES
from games.review.judge.habits import tally_of
from games.review.judge.rounds import Verdict, calls_before
from games.review.models import FORMAT, Review, SeatReview
from scoring.matches.loaded import LoadedMatch
from scoring.models import Match, Seat
from scoring.rules import Rules
from yaniv_api.core.db import locks
from yaniv_api.core.types import Json

# The review stops with the round that passes this many moves. A usual match has some 250.
MOST_MOVES = 2000
# If the server that claimed a review dies, another may start on it after this long.
LEASE = timedelta(seconds=15)

Judge = Callable[[Rules, Json, tuple[int, ...]], list[Verdict]]


class ClaimLost(Exception):
    """Another server has the review, or it is ready, or the game is gone."""


class Claim:
    def __init__(self, match_id: UUID) -> None:
        self._row = Review.objects.filter(~Q(format=FORMAT), match=match_id)
        self._until: datetime | None = None

    def renew(self, **changes: object) -> None:
        now = timezone.now()
        free = Q(claimed_until=None) | Q(claimed_until__lte=now)
        mine = Q(claimed_until=self._until) if self._until else free
        if not self._row.filter(mine).update(claimed_until=now + LEASE, **changes):
            raise ClaimLost
        self._until = now + LEASE


def work_out(match_id: UUID, judge: Judge) -> None:
    """For a finished game. It raises `ClaimLost` if there is nothing for this server to do."""
    with locks.in_order():
        if not (match := locks.load(Match, match_id)):
            raise ClaimLost
        Review.objects.get_or_create(match=match)
    claim = Claim(match_id)
    claim.renew(failed=False)
    try:
        _judge_and_store(LoadedMatch(match), judge, claim)
    except Exception:
        # Those who ask are told, until the lease runs out and it can be tried again.
        claim.renew(failed=True)
        raise


def _judge_and_store(loaded: LoadedMatch, judge: Judge, claim: Claim) -> None:
    verdicts: list[Verdict] = []
    exits: dict[int, Json] = {}
    last, complete = {}, True
    for played in replay_rounds(loaded):
        if len(verdicts) >= MOST_MOVES:
            complete = False
            break
        verdicts += judge(loaded.rules, played, calls_before(loaded.sheet, played["number"]))
        last, exits = played, _exits(played) | exits
        claim.renew()
    end = _moment(last, len(last["steps"]) - 1) if complete else None
    rows = [_seat_review(seat, verdicts, exits.get(seat.number, end)) for seat in loaded.seats]
    with locks.in_order():
        locks.load(Match, loaded.id)
        claim.renew(format=FORMAT, rounds_reviewed=last["number"], complete=complete)
        SeatReview.objects.filter(review=loaded.id).delete()
        SeatReview.objects.bulk_create(rows)


def _exits(played: Json) -> dict[int, Json]:
    """By seat: the moment of going out, for those who are out after this round."""
    steps, results = played["steps"], played["result"]["results"] if played["result"] else []
    exits = {each["seat"]: len(steps) - 1 for each in results if each["out"]}
    exits |= {step["seat"]: place for place, step in enumerate(steps) if step["type"] == "resign"}
    return {seat: _moment(played, step) for seat, step in exits.items()}


def _moment(played: Json, step: int) -> Json:
    return {"round": played["number"], "step": step}


def _seat_review(seat: Seat, verdicts: list[Verdict], end: Json | None) -> SeatReview:
    own = [each for each in verdicts if each.seat == seat.number]
    chances = [each.chance for each in own]
    if end:
        chances.append(end | {"win_chance": float(seat.won)})
    decisions = [each.decision for each in own if each.decision]
    errors = [each.error for each in own if each.error is not None]
    grades = Counter(decision["grade"] for decision in decisions)
    return SeatReview(
        review_id=seat.match_id,
        seat=seat,
        decision_count=len(decisions),
        error_rate=round(fmean(errors), 5) if errors else None,
        grades={grade: grades[grade] for grade in GRADES},
        mistakes=tally_of(decisions),
        details={"decisions": decisions, "chances": chances},
    )
