"""`export.json`: each match's record, one to a line. Nothing that can be rescored is in it."""

from collections.abc import Iterable, Iterator

from django.utils import timezone
from rest_framework.renderers import JSONRenderer

from scoring.matches.loaded import LoadedMatch
from scoring.people.in_group import GroupPeople
from scoring.people.in_history import People
from scoring.transfer import payments
from scoring.transfer.groups import describe
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json

FORMAT = "yaniv-matches"
VERSION = 2
IDENTITY = "The same for one person under any name. Null for a bot, or if only a name is known."


def write_json(
    batches: Iterable[list[LoadedMatch]],
    user: User,
    people: People | None = None,
    is_whole: bool = True,
) -> Iterator[bytes]:
    """`people` says who is who: by default, as in the user's own history.

    Payments come only if the history `is_whole`: against a part of it they would be debts.
    """
    render, people = JSONRenderer().render, people or People(user.pk)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "exported_by": user.name,
    }
    if isinstance(people, GroupPeople):
        paid = payments.describe(people) if is_whole else []
        head["group"] = describe(people.group) | ({"payments": paid} if paid else {})
    yield render(head).removesuffix(b"}") + b',"matches":['
    separator = b"\n"
    for batch in filter(None, batches):
        yield separator + b",\n".join(render(_entry(loaded, people)) for loaded in batch)
        separator = b",\n"
    yield b"\n]}\n"


def _entry(loaded: LoadedMatch, people: People) -> Json:
    match, keys = loaded.match, people.behind(loaded.seats)
    # Not a seat that is only guessed to be theirs: importing it would make that a claim.
    sure = [bool(seat.user_id or seat.person_id) for seat in loaded.seats]
    own = next(
        (seat for seat, key in enumerate(keys) if key == people.own_key and sure[seat]), None
    )
    return {
        "id": match.id,
        "origin_id": match.origin_id,
        "kind": match.kind,
        "title": match.title,
        "note": match.note,
        "played_at": match.played_at,
        "created_at": match.created_at,
        "finished_at": match.finished_at,
        **({"edited": True} if match.edited else {}),
        **({"corrected_rounds": match.corrected_rounds} if match.corrected_rounds else {}),
        "your_seat": own,
        "rules": match.full_rules,
        **({"stake": match.stake} if match.stake else {}),
        "stopped": match.stopped,
        "seating": loaded.record.full_seating,
        "players": [
            {
                "name": name,
                "identity": people.identity(key),
                "bot": seat.bot or None,
                "starting_total": seat.starting_total,
                "joined_after_round": seat.joined_after_round,
                "left_after_round": seat.left_after_round,
                **({"absent": True} if seat.absent else {}),
            }
            for seat, key, name in zip(
                loaded.seats, keys, people.names_at(loaded.seats), strict=True
            )
        ],
        "rounds": [
            {
                "id": each.id,
                "caller": each.caller,
                "hand_totals": each.hand_totals,
                "sat_out": each.sat_out,
                **({"adjustments": each.adjustments} if each.adjustments else {}),
                **({"note": each.note} if each.note else {}),
            }
            for each in loaded.rounds
        ],
    }
