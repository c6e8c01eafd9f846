from collections import Counter

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill_in(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    alias = editor.connection.alias
    adjusted = apps.get_model("scoring", "Round").objects.using(alias).exclude(adjustments=[])
    lines = Counter(
        match_id
        for match_id, hands in adjusted.values_list("match_id", "hand_totals").iterator()
        if all(hand is None for hand in hands)
    )
    matches = apps.get_model("scoring", "Match").objects.using(alias)
    for match_id, count in lines.items():
        matches.filter(pk=match_id).update(line_count=count)


class Migration(migrations.Migration):
    dependencies = [("scoring", "0013_line_count")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
