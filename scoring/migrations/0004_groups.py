import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0001_initial"),
        ("scoring", "0003_import_id"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="group",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="matches",
                to="groups.group",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="comeback",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="identity",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="person",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="groups.person",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("group__isnull", False)),
                fields=["group", "played_at", "id"],
                name="group_history_in_order",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("origin_id__isnull", False)),
                fields=["origin_id"],
                name="copies",
            ),
        ),
    ]
