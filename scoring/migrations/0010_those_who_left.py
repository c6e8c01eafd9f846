from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Exists, OuterRef


def mark_lapsed(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Nothing says who was removed from a group, so all who might have been are marked."""
    editors = apps.get_model("groups", "GroupMember").objects.filter(
        group=OuterRef("match__group"), user=OuterRef("user"), role__in=["owner", "member"]
    )
    members = apps.get_model("scoring", "Member").objects.using(editor.connection.alias)
    outside = members.filter(~Exists(editors), match__group__isnull=False)
    outside.filter(role="owner", match__kind="game").update(role="spectator")
    outside.exclude(role__in=["owner", "scorer"]).update(lapsed=True)


class Migration(migrations.Migration):
    dependencies = [("groups", "0003_corrections"), ("scoring", "0009_edited_and_lapsed")]

    operations = [migrations.RunPython(mark_lapsed, migrations.RunPython.noop)]
