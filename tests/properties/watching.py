"""What an outsider must leave alone, and must not learn. It asks the database, not the server."""

from collections import Counter

from django.db import connection
from django.db.models import Q

from scoring.models import (
    Group,
    GroupMember,
    Match,
    Member,
    Merge,
    Payment,
    Person,
    PublicLink,
    Round,
    Season,
    Seat,
)
from yaniv_api.accounts.models import Token

LOOKING_ON = ("viewer", "spectator")


class Watch:
    def __init__(self, world):
        self.world, self.group = world, world.club.id
        self.victims = [world.ana.id, world.ben.id]
        self.matches, self.visible = list(world.paths), set(world.visible)
        self.played = set(self.outsiders().filter(role="player").values_list("match", flat=True))
        self.accept()

    def accept(self):
        """The victims have changed something themselves."""
        self.queries = {
            what: rows.query.sql_with_params() for what, rows in self.protected().items()
        }
        self.before, hidden = self.read(), set(self.matches) - self.visible
        self.secrets = {self.world.titles.get(id) for id in hidden} - {None, ""} | {"Secret token"}
        for id, write, read in self.own_matches().values_list("id", "write_code", "read_code"):
            self.secrets |= {write} if str(id) in self.visible else {write, read}
        group = Group.objects.get(pk=self.group)
        self.secrets.add(group.write_code)
        if not self.world.group_role:
            self.secrets |= {group.name, group.read_code}

    def follow_rematch(self, old, view):
        """Those who could see a match are brought along, but for someone removed from its group."""
        if view["id"] in self.matches:
            return
        seated = Seat.objects.filter(match=view["id"], match__kind="game").exclude(user=None)
        if self.world.role == "demoted" and seated.exclude(user__in=self.victims).exists():
            return  # The victims chose to play with her, so she has a player's say in that lobby.
        self.matches.append(view["id"])
        if old in self.visible and self.world.role != "removed":
            self.visible.add(view["id"])

    def own_matches(self):
        return Match.objects.filter(pk__in=self.matches)

    def outsiders(self):
        return Member.objects.filter(match__in=self.matches).exclude(user__in=self.victims)

    def protected(self):
        ids, group, victims = self.matches, self.group, self.victims
        details = (
            "title",
            "note",
            "played_at",
            "rules",
            "stopped",
            "status",
            "group",
            "stake_amount",
        )
        return {
            "a match": self.own_matches().values_list("id", *details, "write_code", "read_code"),
            "a round": Round.objects.filter(match__in=ids).values_list("uuid", "hand_totals"),
            "a seat": Seat.objects.filter(match__in=ids).values_list(
                "uuid", "name", "total", "place", "person", "out_reason"
            ),
            "a claim": Seat.objects.filter(match__in=ids, user__in=victims).values_list("uuid"),
            "a member": Member.objects.filter(user__in=victims).values_list("match", "role"),
            "a public link": PublicLink.objects.filter(
                Q(match__in=ids) | Q(group=group)
            ).values_list("code"),
            "the group": Group.objects.filter(pk=group).values_list(
                "name", "rules", "stake_amount", "tz", "write_code", "read_code"
            ),
            "the group's matches": Match.objects.filter(group=group).values_list("id"),
            "the group's members": GroupMember.objects.filter(user__in=victims).values_list(
                "group", "role", "person"
            ),
            "the roster": Person.objects.filter(group=group).values_list("name", "archived"),
            "a season": Season.objects.filter(group=group).values_list("name", "since", "until"),
            "a payment": Payment.objects.filter(group=group).values_list("id"),
            "a merge": Merge.objects.filter(group=group).values_list("id"),
            "a token": Token.objects.filter(user__in=victims).values_list("id"),
        }

    def read(self):
        """Building these queries takes ten times as long as running them."""
        with connection.cursor() as cursor:
            return {what: Counter(cursor.execute(*sql)) for what, sql in self.queries.items()}

    def changes(self):
        now = self.read()
        return [f"changed {what}" for what, rows in now.items() if rows != self.before[what]]

    def gains(self):
        found = []
        for match_id, role in self.outsiders().values_list("match", "role"):
            if str(match_id) not in self.visible:
                found.append("is in a match that was not shared")
            elif role not in LOOKING_ON and not (role == "player" and match_id in self.played):
                found.append(f"is a match's {role}")
        in_group = GroupMember.objects.filter(group=self.group).exclude(user__in=self.victims)
        roles = set(in_group.values_list("role", flat=True)) - {self.world.group_role}
        return [*found, *(f"is the group's {role}" for role in sorted(roles))]

    def leaks(self, request, response):
        found = ["was told a secret" for each in self.secrets if each in response.text][:1]
        if not response.is_success:
            return found
        hidden = set(self.matches) - self.visible
        if not self.world.group_role:
            hidden.add(self.group)
        if any(id in request.path for id in hidden):
            found.append("reached what was not shared")
        if request.subject in self.matches and '"hand":["' in response.text:
            over = self.own_matches().filter(pk=request.subject, status="finished")
            found += [] if over.exists() else ["saw a hand"]
        return found
