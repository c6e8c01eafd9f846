from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scoring", "0012_comebacks")]

    operations = [
        migrations.AddField(
            model_name="match",
            name="line_count",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
    ]
