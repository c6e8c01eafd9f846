from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0016_search_without_accents"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="stake_amount",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="match",
            name="stake_currency",
            field=models.CharField(blank=True, max_length=3),
        ),
        migrations.AddField(
            model_name="match",
            name="stake_per",
            field=models.CharField(
                blank=True, choices=[("match", "Match"), ("point", "Point")], max_length=5
            ),
        ),
    ]
