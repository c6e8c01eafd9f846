from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from scoring.models import Match
from tests.scoring.history.arrange import finished, titles


def test_a_match_that_was_stored_with_its_accents_is_found_without_them(ana):
    finished(ana, "Ana", "Ben", title="Café in Tromsø")
    Match.objects.update(search_text="café in tromsø\n\nana\nben")
    assert titles(ana, search="cafe") == []

    migration = import_module("scoring.migrations.0016_search_without_accents")
    migration.drop_accents(apps, SimpleNamespace(connection=connection))

    assert titles(ana, search="cafe tromso") == titles(ana, search="Café") == ["Café in Tromsø"]
