"""A code with which anyone may see one match's scores, or one group's league table."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from scoring.models.groups import Group
from scoring.models.matches import Match
from yaniv_api.core.codes import new_code

# 100 bits. Nobody types it, and no token or rate limit stands in the way of guessing.
CODE_LENGTH = 20


def new_public_code() -> str:
    return new_code(CODE_LENGTH)


class PublicLink(models.Model):
    code = models.CharField(primary_key=True, max_length=CODE_LENGTH, default=new_public_code)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="public_link")
    group = models.OneToOneField(Group, models.CASCADE, null=True, related_name="public_link")
    # It lasts as long as their right to make it. Null for a link from release 1.1.
    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="public_links"
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "public_links"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(match=None) ^ models.Q(group=None), name="one_subject_per_link"
            )
        ]

    def __str__(self) -> str:
        return f"link to {self.match_id or self.group_id}"
