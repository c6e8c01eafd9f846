"""Recorded play, as a spectator could see it. Fields are named one by one: no hand, no code."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.models import Game
from scoring.models import Match, Member, Round, Seat
from yaniv_api.site.admin.base import ClosedAdmin, ReadOnly, ReadOnlyRows


class Seats(ReadOnlyRows):
    model = Seat
    fields = ("number", "name", "user", "person", "bot", "total", "place", "out_reason")


class Rounds(ReadOnlyRows):
    model = Round
    fields = ("number", "caller", "hand_totals", "sat_out", "adjustments", "note")


class Members(ReadOnlyRows):
    model = Member
    fields = ("user", "role")


class Clock(ReadOnlyRows):
    model = Game
    verbose_name = "online table"
    fields = ("round_number", "turn_seat", "waiting_since", "due_at", *Game.OPTIONS)


class MatchAdmin(ReadOnly, ClosedAdmin):
    list_display = ("__str__", "players", "kind", "status", "round_count", "updated_at")
    list_filter = ("kind", "status")
    lookups = ("kind__exact", "status__exact", "members__user", "group")
    search_fields = ("search_text", "=id")
    search_help_text = "A player's name, a word of the title, or the match's id."
    ordering = ("-updated_at",)
    fields = (
        "id",
        "kind",
        "status",
        "title",
        "note",
        "group",
        "rules",
        "played_at",
        "updated_at",
        "events",
    )
    inlines = (Seats, Clock, Members, Rounds)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.prefetch_related("seats")

    def players(self, match: Match) -> str:
        return ", ".join(seat.name for seat in match.seats.all())

    def events(self, match: Match) -> str:
        events = reverse("admin:scoring_event_changelist")
        return format_html('<a href="{}?match={}">{}</a>', events, match.pk, match.version)


class EventAdmin(ReadOnly, ClosedAdmin):
    list_display = ("seq", "type", "at", "public")
    lookups = ("match",)
    ordering = ("-id",)
    fields = ("match", *list_display)
