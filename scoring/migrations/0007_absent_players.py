from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0006_group_results_in_order"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="in_history",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="absent",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="user_is_bot",
            field=models.BooleanField(default=False),
        ),
    ]
