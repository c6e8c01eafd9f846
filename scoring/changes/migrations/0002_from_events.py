"""A scorecard's earlier changes, as far as its events tell them. No event has an author."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

Json = dict[str, Any]
PLAIN = ("match_created", "match_finished", "match_reopened", "round_scored")
GONE = ("round_deleted", "member_removed", "seat_released")
CHANGES_A_RESULT = ("round_", "player_", "match_reopened")
ROUND: Json = {"id": None, "number": None, "caller": None, "hand_totals": [], "sat_out": []}
ROUND_SINCE_1_0 = {"adjustments": [], "note": ""}


def carry_over(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    database, change = editor.connection.alias, apps.get_model("changes", "Change")
    events = apps.get_model("scoring", "Event").objects.using(database)
    matches = apps.get_model("scoring", "Match").objects.using(database)
    telling = events.filter(match__kind="scorecard").exclude(type__in=PLAIN)
    for match_id in set(telling.values_list("match", flat=True)):
        match = matches.get(pk=match_id)
        history = list(events.filter(match=match_id).order_by("seq"))
        rows = [change(match_id=match_id, **row) for row in read_changes(match, history)]
        change.objects.using(database).bulk_create(rows)
        corrected = {r.after["id"] for r in rows if r.type in ("round_corrected", "round_inserted")}
        present = map(str, match.rounds.using(database).values_list("uuid", flat=True))
        match.corrected_rounds = [each for each in present if each in corrected]
        match.edited = was_edited(history)
        match.save(update_fields=["corrected_rounds", "edited"])


def read_changes(match: Any, history: list[Any]) -> Iterator[Json]:
    players = [{"id": str(seat.uuid), "name": seat.name} for seat in match.seats.all()]
    played_at = match.played_at.isoformat().replace("+00:00", "Z")
    about = {"id": str(match.id), "title": match.title, "played_at": played_at}
    # Before a seat was removed, the numbers were other people's.
    renumbered = max((e.seq for e in history if e.public.get("seat_removed")), default=0)
    rounds: dict[str, Json] = {}
    for event in history:
        before, after = None, event.public or None
        if event.type.startswith("round_"):
            blank = ROUND | ROUND_SINCE_1_0
            after = {name: event.public.get(name, default) for name, default in blank.items()}
            before = rounds.get(after["id"]) if event.type == "round_corrected" else None
            if after["id"]:
                rounds[after["id"]] = after
        if event.type in GONE or event.public.get("seat_removed"):
            before, after = after, None
        if event.type not in PLAIN and (before is None or before != after):
            yield {
                "group_id": None if event.type == "group_changed" else match.group_id,
                "at": event.at,
                "type": event.type,
                "before": before,
                "after": after,
                "about": about | {"players": players if event.seq > renumbered else []},
            }


def was_edited(history: Iterable[Any]) -> bool:
    finished = False
    for event in history:
        rescored = event.type == "match_changed" and "rules" in event.public["changed"]
        if finished and (rescored or event.type.startswith(CHANGES_A_RESULT)):
            return True
        finished = finished or event.type == "match_finished"
    return False


class Migration(migrations.Migration):
    dependencies = [("changes", "0001_initial"), ("scoring", "0010_those_who_left")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
