"""Reviews as they were worked out. They derive from a game's events, and can always be redone."""

from django.db import models

from scoring.models import Match, Seat

# Raise it when the stored shape or the judge changes: older reviews are then worked out afresh.
FORMAT = 2


class Review(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="review")
    # 0 until it is first ready.
    format = models.PositiveSmallIntegerField(default=0)
    # No other server starts on it before this. A server claims it by pushing this forward.
    claimed_until = models.DateTimeField(null=True)
    failed = models.BooleanField(default=False)
    rounds_reviewed = models.PositiveSmallIntegerField(default=0)
    complete = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"review of {self.match_id}"


class SeatReview(models.Model):
    review = models.ForeignKey(Review, models.CASCADE, related_name="seats")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="review")
    decision_count = models.PositiveIntegerField()
    error_rate = models.FloatField(null=True)
    # How many decisions had each grade.
    grades = models.JSONField()
    # A `Tally`.
    mistakes = models.JSONField()
    # The `decisions` and `chances`, which only the seat's own review needs.
    details = models.JSONField()

    def __str__(self) -> str:
        return f"review of seat {self.seat_id}"
