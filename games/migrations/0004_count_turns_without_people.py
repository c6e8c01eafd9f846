"""Games that are under way come under the 2,000-turn rule with the turns that they have had."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def count_turns(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    database = editor.connection.alias
    games = apps.get_model("games", "Game").objects.using(database)
    events = apps.get_model("scoring", "Event").objects.using(database)
    for match_id in list(games.filter(match__status="playing").values_list("pk", flat=True)):
        moves = events.filter(match=match_id, type__in=["turn_played", "yaniv_called"])
        by_people = moves.filter(public__played_by="player").order_by("-seq")
        latest = by_people.values_list("seq", flat=True).first() or 0
        since = moves.filter(seq__gt=latest).count()
        games.filter(pk=match_id).update(turns_since_a_person_moved=since)


class Migration(migrations.Migration):
    dependencies = [("games", "0003_open_tables_and_invitations")]

    operations = [migrations.RunPython(count_turns, migrations.RunPython.noop)]
