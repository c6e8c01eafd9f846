"""The operator's pages: users, backups, and a read-only view of recorded play."""

from functools import partial
from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.views.decorators.cache import never_cache

from scoring.models import Event, Group, Match
from yaniv_api.accounts.models import User
from yaniv_api.site.admin import downloads, first_admin
from yaniv_api.site.admin.groups import GroupAdmin
from yaniv_api.site.admin.matches import EventAdmin, MatchAdmin
from yaniv_api.site.admin.signing_in import LimitedSignInForm
from yaniv_api.site.admin.users import UserAdmin


class Site(AdminSite):
    site_header = site_title = "Yaniv"
    login_form = LimitedSignInForm
    index_template = "admin/with_backups.html"

    def get_urls(self) -> list[URLPattern | URLResolver]:
        make_admin = never_cache(partial(first_admin.view, self))
        return [
            path("first/<str:key>/", make_admin, name="first_admin"),
            path("backup/", self.admin_view(downloads.download), name="backup"),
            *super().get_urls(),
        ]

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, {"backups": downloads.summary()})


site = Site()
site.register(User, UserAdmin)
site.register(Match, MatchAdmin)
site.register(Event, EventAdmin)
site.register(Group, GroupAdmin)
