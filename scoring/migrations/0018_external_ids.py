from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0006_stakes"),
        ("scoring", "0017_stakes"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="external_id",
            field=models.CharField(db_default="", default="", max_length=200),
        ),
        migrations.AddField(
            model_name="match",
            name="labelled_by",
            field=models.UUIDField(null=True),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("labelled_by__isnull", False)),
                fields=["labelled_by", "external_id"],
                name="labelled",
            ),
        ),
    ]
