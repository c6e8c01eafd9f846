from django.conf import settings
from django.db import models


class IdempotencyKey(models.Model):
    """A write that has happened, so that its retry does nothing."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    # Not a foreign key: the retry of a DELETE outlives its match.
    match_id = models.UUIDField()
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_use_per_key")]

    def __str__(self) -> str:
        return self.key


class RateWindow(models.Model):
    """Attempts counted in the database, so that every process sees the same count."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.IntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
