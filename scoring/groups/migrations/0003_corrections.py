from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0002_person_import_id"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="corrections",
            field=models.CharField(
                choices=[("members", "Members"), ("owner", "Owner")],
                default="members",
                max_length=10,
            ),
        ),
    ]
