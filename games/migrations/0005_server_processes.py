from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_count_turns_without_people"),
    ]

    operations = [
        migrations.CreateModel(
            name="ServerProcess",
            fields=[
                ("id", models.UUIDField(primary_key=True, serialize=False)),
                ("seen_at", models.DateTimeField()),
                ("visits", models.BinaryField()),
                ("changed_at", models.DateTimeField()),
            ],
        ),
    ]
