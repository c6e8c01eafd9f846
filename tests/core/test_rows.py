from datetime import UTC, datetime

from scoring.models import Event, Match
from yaniv_api.core import rows, store

AT = datetime(2026, 1, 2, 3, 4, 5, 6, UTC)
AWKWARD = '100% \'; "ゆき" %s'


def test_inserted_rows_read_back_as_they_were(db):
    match = Match.objects.create(rules={})
    parts = [{"name": AWKWARD}, {"hand": [None, 1]}]

    rows.insert([Event(match=match, seq=n, at=AT, public=part) for n, part in enumerate(parts)])

    stored = match.events.order_by("seq").values_list("at", "public", "by_seat")
    assert list(stored) == [(AT, part, {}) for part in parts]


def test_an_update_stores_only_the_named_columns_of_its_own_row(db):
    match, other = (Match.objects.create(rules={}, finished_at=AT) for _ in range(2))
    match.title, match.note, match.finished_at, match.rematch = AWKWARD, "unsaved", None, other

    store.run(store.update(match, ["title", "finished_at", "rematch_id"]))

    stored = Match.objects.values_list("title", "note", "finished_at", "rematch")
    assert stored.get(pk=match.pk) == (AWKWARD, "", None, other.pk)
    assert stored.get(pk=other.pk) == ("", "", AT, None)
