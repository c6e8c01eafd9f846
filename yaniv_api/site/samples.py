"""Sample matches to look at. Bots really play each one, and each says that it is a sample."""

import random
import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games.bots import LEVELS
from games.bots.arena.match import Contest, play_sheet
from games.services import lobby, playing
from scoring.groups import lifecycle as groups
from scoring.groups import matches, seasons
from scoring.models import Kind
from scoring.rules import Player, Record, Rules
from scoring.scorecards import lifecycle, sharing
from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.tokens import digest
from yaniv_api.core.db import locks

# No client can choose a token's id, so this one marks the guest that holds the samples.
TOKEN_ID = UUID("de30de30-0000-4000-8000-000000000000")
OWN_NAME = "Demo Ana"
# Their skill differs, so that the leaderboard has something to settle.
LEVEL_OF = {
    OWN_NAME: "normal",
    "Demo Ben": "strong",
    "Demo Cy": "weak",
    "デモ ゆき": "normal",
    "דמו נועה": "normal",
}
DAYS_APART = 9


class Occasion(NamedTuple):
    title: str
    preset: str


OCCASIONS = [
    Occasion("Friday night", "standard"),
    Occasion("hostel kitchen", "israeli"),
    Occasion("lunch break", "standard"),
    Occasion("night train", "long"),
    Occasion("picnic", "standard"),
]
SCORECARDS = 36
OPPONENTS = [["weak", "normal"], ["strong"], ["weak", "normal", "strong"]]


def existing_token() -> Token | None:
    """None if the guest has since become someone's account, which no link should open."""
    return Token.objects.filter(pk=TOKEN_ID, user__username=None).first()


def new_guest() -> User:
    return User.objects.create_guest(OWN_NAME)


def steps(guest: User) -> list[Callable[[], None]]:
    """Each adds a match in a transaction of its own, so that a running server is not held up."""
    return [
        *(partial(_add_scorecard, guest, number) for number in range(SCORECARDS)),
        *(partial(_add_game, guest, bots) for bots in OPPONENTS),
    ]


@locks.in_order()
def add_group(guest: User) -> None:
    """The scorecards as a league: one season that is over, and one under way."""
    member = groups.create(guest, "Sample: the regulars", list(LEVEL_OF))
    scorecards = guest.memberships.filter(match__kind=Kind.SCORECARD, match__group=None)
    samples = scorecards.filter(match__title__startswith="Sample: ")
    matches.bring_in(member, list(samples.values_list("match", flat=True)))
    today, half = member.group.today(), timedelta(days=(SCORECARDS // 2 + 1) * DAYS_APART)
    turn = today - half
    first = {"since": turn - half, "until": turn - timedelta(days=1)}
    seasons.add(member, {"name": "Sample season 1", **first})
    seasons.add(member, {"name": "Sample season 2", "since": turn})


def mark_complete(guest: User) -> Token:
    """The token's secret is kept by nobody: it is only there for links to hang on."""
    values = {"user": guest, "name": "yaniv demo", "digest": digest(secrets.token_urlsafe())}
    return Token.objects.update_or_create(pk=TOKEN_ID, defaults=values)[0]


def _add_scorecard(guest: User, number: int) -> None:
    lots = random.Random(number)
    names = lots.sample(list(LEVEL_OF), lots.choice([2, 3, 3, 4, 4, 5]))
    occasion = OCCASIONS[number % len(OCCASIONS)]
    record = _played_by_bots(names, Rules().changed({"preset": occasion.preset}), seed=number)
    with locks.in_order():
        loaded = lifecycle.create(
            guest,
            record,
            title=f"Sample: {occasion.title}",
            note=_note(names),
            played_at=_days_ago((SCORECARDS - number) * DAYS_APART, lots),
        )
        if OWN_NAME in names:
            sharing.claim(loaded, guest.pk, names.index(OWN_NAME))
        loaded.save()


def _played_by_bots(names: list[str], rules: Rules, seed: int) -> Record:
    sheet = play_sheet(Contest(tuple(LEVEL_OF[name] for name in names), rules, seed))
    return replace(sheet.record, players=tuple(map(Player, names)))


@locks.in_order()
def _add_game(guest: User, bots: list[str]) -> None:
    """No server's clock sees it until it is over."""
    loaded = lobby.create(guest, Rules(), bots)
    loaded.match.title, loaded.match.note = "Sample: online, with a replay", _note([OWN_NAME])
    lobby.start(loaded, guest.pk)
    while (seat := loaded.match.game.turn_seat) is not None:
        bot = loaded.seats[seat].bot
        move = LEVELS[bot or LEVEL_OF[OWN_NAME]](playing.position(loaded, seat))
        playing.apply(loaded, seat, move, "bot" if bot else "autoplay")
    loaded.save()


def _note(names: list[str]) -> str:
    stand_ins = ", ".join(f"{LEVEL_OF[name]} for {name}" for name in names)
    return f"A sample, with no real people in it. Bots played: {stand_ins}."


def _days_ago(days: int, lots: random.Random) -> datetime:
    return timezone.now() - timedelta(days=days, minutes=lots.randrange(24 * 60))
