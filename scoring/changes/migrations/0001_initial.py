import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("groups", "0003_corrections"),
        ("scoring", "0009_edited_and_lapsed"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by_name", models.CharField(blank=True, max_length=40)),
                ("type", models.CharField(max_length=30)),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                ("about", models.JSONField(null=True)),
                ("way_back", models.JSONField(default=dict)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="changes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="groups.group",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="scoring.match",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["match", "at", "id"], name="match_changes_in_order"),
                    models.Index(fields=["group", "at", "id"], name="group_changes_in_order"),
                ],
            },
        ),
    ]
