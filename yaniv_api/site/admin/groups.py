"""Groups, as a viewer could see them, but with no code."""

from django.urls import reverse
from django.utils.html import format_html

from scoring.models import Group, GroupMember, Merge, Payment, Person, Season
from yaniv_api.site.admin.base import ClosedAdmin, ReadOnly, ReadOnlyRows


class People(ReadOnlyRows):
    model = Person
    fields = readonly_fields = ("id", "name", "archived")


class Members(ReadOnlyRows):
    model = GroupMember
    fields = ("user", "role", "person", "joined_at")


class Seasons(ReadOnlyRows):
    model = Season
    fields = ("name", "since", "until")


class Merges(ReadOnlyRows):
    model = Merge
    fields = ("kept_key", "merged_key", "created_at")


class Payments(ReadOnlyRows):
    model = Payment
    fields = ("payer_key", "payee_key", "currency", "amount", "created_at")


class GroupAdmin(ReadOnly, ClosedAdmin):
    list_display = ("name", "tz", "created_at")
    search_fields = ("name", "=id")
    search_help_text = "A word of the name, or the group's id."
    ordering = ("-created_at",)
    fields = ("id", "name", "tz", "rules", "created_at", "history")
    inlines = (Members, People, Seasons, Merges, Payments)

    def history(self, group: Group) -> str:
        matches, count = reverse("admin:scoring_match_changelist"), group.matches.count()
        return format_html('<a href="{}?group={}">Matches: {}</a>', matches, group.pk, count)
