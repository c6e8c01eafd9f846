"""Following every game of one user, as they join and leave them."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from games.following.listing import Changes, Listing, read_changes
from scoring.models import Status
from yaniv_api.core.live.follower import Follower
from yaniv_api.core.live.hub import Events, Lost, Stale, Tick, hub
from yaniv_api.core.types import Json


class Start(NamedTuple):
    listing: Listing
    versions: Mapping[UUID, int]


def take_snapshot(user_id: UUID) -> tuple[Json, Start]:
    found = read_changes(user_id, Listing())
    games = [game for game in found.games if game["status"] != Status.FINISHED]
    versions = {game["id"]: game["version"] for game in games}
    return {"games": games, "invitations": found.invitations}, Start(found.listing, versions)


async def follow_user(
    follower: Follower, start: Start, interval: float
) -> AsyncGenerator[Events | Lost | Changes | Tick, None]:
    """Carry on from a snapshot. A game that is joined later is given from its first event."""
    listing = start.listing
    for game_id, version in start.versions.items():
        hub.watch(follower, game_id, version, version)
    follower.listing = listing.game_ids | listing.invitation_ids
    follower.look_again()  # Nobody was listening between the snapshot and now.
    async with aclosing(hub.follow(follower, interval)) as all_news:
        async for news in all_news:
            if isinstance(news, Stale):
                changes = await _relist(follower, listing)
                listing = changes.listing
                if not follower.closed:
                    yield changes
                continue
            if isinstance(news, Lost):
                listing = replace(listing, game_ids=listing.game_ids - {news.match_id})
            if _may_change_listing(news, follower.user_id):
                follower.look_again()
            yield news


async def _relist(follower: Follower, before: Listing) -> Changes:
    watchers = follower.watchers
    changes = await hub.read(read_changes, follower.user_id, before, list(watchers))
    follower.listing = changes.listing.game_ids | changes.listing.invitation_ids
    for game_id in watchers.keys() - changes.listing.game_ids:
        watchers[game_id].shut()
    for game in changes.games:
        if game["id"] not in watchers:
            hub.watch(follower, game["id"], 0, game["version"])
    return changes


def _may_change_listing(news: Events | Lost | Tick, user_id: UUID) -> bool:
    """Whoever lost a game may be back in it. Whoever leaves a group's game can still see it."""
    if isinstance(news, Events):
        removals = (event for event in news.events if event.type == "member_removed")
        return any(event.public["user_id"] == str(user_id) for event in removals)
    return isinstance(news, Lost)
