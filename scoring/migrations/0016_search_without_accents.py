import re
from unicodedata import normalize

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]")
STROKES = str.maketrans("øłđı", "oldi")


def drop_accents(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("scoring", "Match").objects.using(editor.connection.alias)
    changed = [
        (pk, bare)
        for pk, text in matches.values_list("pk", "search_text").iterator()
        if (bare := _bare(text)) != text
    ]
    for pk, bare in changed:
        matches.filter(pk=pk).update(search_text=bare)


def _bare(text: str) -> str:
    return normalize("NFC", ACCENTS.sub("", normalize("NFD", text))).translate(STROKES)


class Migration(migrations.Migration):
    dependencies = [("scoring", "0015_former_users_and_left_out")]

    operations = [migrations.RunPython(drop_accents, migrations.RunPython.noop)]
