from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0007_absent_players"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="group_changes",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
