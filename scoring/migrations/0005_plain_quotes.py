from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Value
from django.db.models.functions import Replace

QUOTES = dict.fromkeys("‘’ʼ׳", "'") | dict.fromkeys("“”״", '"')


def fold_quotes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Only in the columns that are compared. Names stay as they were typed."""
    for model, column in (("Seat", "folded_name"), ("Match", "search_text")):
        rows = apps.get_model("scoring", model).objects.using(editor.connection.alias)
        for curly, plain in QUOTES.items():
            changed = {column: Replace(column, Value(curly), Value(plain))}
            rows.filter(**{f"{column}__contains": curly}).update(**changed)


class Migration(migrations.Migration):
    dependencies = [("scoring", "0004_groups")]

    operations = [migrations.RunPython(fold_quotes, migrations.RunPython.noop)]
