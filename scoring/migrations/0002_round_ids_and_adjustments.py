import uuid

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

RANDOM_UUID = {
    "postgresql": "gen_random_uuid()",
    # As hex, with the version and variant of a random UUID in their places.
    "sqlite": "lower(hex(randomblob(6)) || '4' || substr(hex(randomblob(2)), 2) || '8' || substr(hex(randomblob(8)), 2))",
}


def give_ids(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """In SQL, since a database may hold millions of rounds."""
    for table in ("scoring_round", "scoring_seat"):
        editor.execute(f"UPDATE {table} SET uuid = {RANDOM_UUID[editor.connection.vendor]}")


def place_idle_players_last(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """No total changes, and those who played keep their order."""
    matches = apps.get_model("scoring", "Match").objects.using(editor.connection.alias)
    suspects = matches.filter(kind="scorecard", seats__rounds_played=0, seats__starting_total=0)
    for match in matches.filter(pk__in=suspects.values("pk")).iterator():
        rounds, seats = (
            list(match.rounds.values_list("hand_totals", flat=True)),
            list(match.seats.all()),
        )
        dealt = {seat for hands in rounds for seat, hand in enumerate(hands) if hand is not None}
        ranks = []
        for seat in seats:
            seat.took_part = bool(seat.starting_total) or seat.number in dealt
            ranks.append(seat.place if seat.took_part or not rounds else len(seats) + 1)
        for seat, rank in zip(seats, ranks, strict=True):
            seat.place = sorted(ranks).index(rank) + 1
            seat.won = match.status == "finished" and seat.place == 1 and seat.out_reason != "left"
            seat.save(update_fields=["took_part", "place", "won"])


class Migration(migrations.Migration):
    dependencies = [("scoring", "0001_initial")]

    operations = [
        migrations.AddField("match", "seating", models.JSONField(default=list)),
        migrations.AddField("round", "uuid", models.UUIDField(default=uuid.uuid4)),
        migrations.AddField("round", "adjustments", models.JSONField(default=list)),
        migrations.AddField("round", "note", models.CharField(blank=True, max_length=100)),
        migrations.AddField("seat", "uuid", models.UUIDField(default=uuid.uuid4)),
        migrations.AddField("seat", "took_part", models.BooleanField(default=True)),
        migrations.RunPython(give_ids, migrations.RunPython.noop),
        migrations.RunPython(place_idle_players_last, migrations.RunPython.noop),
    ]
