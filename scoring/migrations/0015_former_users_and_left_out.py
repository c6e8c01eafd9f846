import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0005_past_claims"),
        ("scoring", "0014_count_lines"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="former_user",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="seat", name="renamed_at", field=models.DateTimeField(null=True)
        ),
        migrations.CreateModel(
            name="LeftOut",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scoring.match",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="left_out",
                        to="groups.groupmember",
                    ),
                ),
            ],
        ),
    ]
