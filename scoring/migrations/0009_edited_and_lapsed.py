from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0008_count_group_changes"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="corrected_rounds",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="match",
            name="edited",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="lapsed",
            field=models.BooleanField(default=False),
        ),
    ]
