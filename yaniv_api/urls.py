from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.views.generic import RedirectView

from yaniv_api.accounts.api import auth, me
from yaniv_api.core.api import docs, views
from yaniv_api.core.errors import handlers
from yaniv_api.core.http import converters
from yaniv_api.site import admin
from yaniv_api.site.users import delete_user, merge_guest

register_converter(converters.AnyCaseUUID, "any_uuid")

api: list[URLPattern | URLResolver] = [
    path("", include("games.urls")),  # First, since most requests are turns.
    path("auth/guest", auth.GuestView.as_view()),
    path("auth/register", auth.RegisterView.as_view()),
    path("auth/login", auth.LoginView.as_view(merge_guest=merge_guest)),
    path("auth/recover", auth.RecoverView.as_view(merge_guest=merge_guest)),
    path("auth/link", auth.RedeemLinkView.as_view()),
    path("auth/logout", auth.LogoutView.as_view()),
    path("", include("scoring.scorecards.urls")),
    path("", include("games.review.urls")),
    path("", include("games.notifications.urls")),
    path("", include("scoring.history.urls")),
    path("", include("scoring.transfer.urls")),
    path("", include("scoring.public_links.urls")),
    path("", include("scoring.groups.urls")),
    path("", include("scoring.stakes.urls")),
    path("", include("scoring.changes.urls")),
    path("me", me.MeView.as_view(delete_user=delete_user)),
    path("me/password", me.PasswordView.as_view()),
    path("me/recovery-code", me.RecoveryCodeView.as_view()),
    path("me/link", me.CreateLinkView.as_view()),
    path("me/tokens", me.TokensView.as_view()),
    path("me/tokens/<any_uuid:id>", me.TokenView.as_view()),
    path("health", views.HealthView.as_view()),
    path("schema", docs.SchemaView.as_view(), name="schema"),
    path("problems/<slug:code>", views.ProblemTypeView.as_view()),
    path("", include("yaniv_api.site.web.api_urls")),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/docs", docs.docs_view),
    path("admin", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/", admin.site.urls),
    path("", include("yaniv_api.site.web.urls")),
]

handler400 = handlers.bad_request
handler403 = handlers.forbidden
handler404 = handlers.not_found
handler500 = handlers.server_error
