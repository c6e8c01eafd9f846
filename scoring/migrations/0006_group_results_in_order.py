from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0002_person_import_id"),
        ("scoring", "0005_plain_quotes"),
    ]

    operations = [
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                condition=models.Q(("group__isnull", False)),
                fields=("group", "played_at", "created_at", "id"),
                name="group_results_in_order",
            ),
        ),
    ]
