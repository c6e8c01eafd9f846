from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scoring", "0010_those_who_left")]

    operations = [
        migrations.AddField(
            model_name="match", name="hidden_by", field=models.UUIDField(null=True)
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("hidden_by__isnull", False)),
                fields=["hidden_by"],
                name="hidden",
            ),
        ),
    ]
