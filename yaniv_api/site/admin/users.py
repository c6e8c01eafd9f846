from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html

from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.recovery import RESET_LIFETIME, create_reset_code
from yaniv_api.accounts.tokens import revoke
from yaniv_api.core.http.origins import shareable_origin
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.site.admin.base import ClosedAdmin, ReadOnlyRows
from yaniv_api.site.users import delete_user


class Tokens(ReadOnlyRows):
    model = Token
    fields = ("name", "created_at")


class UserAdmin(ClosedAdmin):
    list_display = ("name", "username", "is_active", "is_staff", "created_at")
    list_filter = ("is_active", "is_staff")
    lookups = ("is_active__exact", "is_staff__exact")
    search_fields = ("name", "username", "=id")
    search_help_text = "A name, a username, or an id from the log."
    ordering = ("-created_at",)
    readonly_fields = ("id", "username", "is_staff", "created_at", "matches")
    fields = ("name", "is_active", *readonly_fields)
    inlines = (Tokens,)
    actions = ("make_reset_links", "sign_out")

    def matches(self, user: User) -> str:
        matches, count = reverse("admin:scoring_match_changelist"), user.memberships.count()
        return format_html('<a href="{}?members__user={}">{}</a>', matches, user.pk, count)

    @admin.action(description="Make a one-time link to set a password", permissions=["reset"])
    def make_reset_links(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        def link(user: User) -> str:
            query = f"?{urlencode({'username': user.username})}" if user.username else ""
            return f"{shareable_origin(request)}/recover{query}#{create_reset_code(user)}"

        links = [(user, link(user)) for user in users]
        context = {"title": "One-time links", "links": links, "days": RESET_LIFETIME.days}
        context |= self.admin_site.each_context(request)
        return TemplateResponse(request, "admin/reset_links.html", context)

    def has_reset_permission(self, request: HttpRequest) -> bool:
        """Or staff could take a superuser's account."""
        return request.user.is_superuser

    @admin.action(description="Revoke every token of the selected accounts", permissions=["change"])
    def sign_out(self, request: HttpRequest, users: QuerySet[User]) -> None:
        # A guest has no password to come back with.
        revoke(Token.objects.filter(user__in=users.exclude(username=None)))
        self.message_user(request, "The accounts are signed out. Any guests were left as they are.")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        User.objects.get(pk=obj.pk).change({name: getattr(obj, name) for name in form.changed_data})
        announce_sweep()  # Closes the streams of someone who was switched off.

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list a cascade, which is not what `delete_user` does."""
        fate = "{}, with the matches and groups that nobody else has. Games under way are resigned."
        return [fate.format(user) for user in objs], {"users": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_user(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_user(user)
