"""The operator's pages: users, and a read-only view of recorded play."""

from django.contrib.admin import AdminSite

from scoring.models import Event, Group, Match
from yaniv_api.accounts.models import User
from yaniv_api.site.admin.groups import GroupAdmin
from yaniv_api.site.admin.matches import EventAdmin, MatchAdmin
from yaniv_api.site.admin.signing_in import LimitedSignInForm
from yaniv_api.site.admin.users import UserAdmin

site = AdminSite()
site.site_header = site.site_title = "Yaniv"
site.login_form = LimitedSignInForm
site.register(User, UserAdmin)
site.register(Match, MatchAdmin)
site.register(Event, EventAdmin)
site.register(Group, GroupAdmin)
