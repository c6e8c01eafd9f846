from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0018_external_ids"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="subscribed",
            field=models.JSONField(null=True),
        ),
    ]
