from django.urls import include, path
from django.views.decorators.http import conditional_page

from games.api import finding, invitations, lobby, play, replay
from games.api.my_stream import MyStreamView

one_game = [
    path("bots", lobby.BotsView.as_view()),
    path("sit", finding.SitView.as_view()),
    path("start", lobby.StartView.as_view()),
    path("turn", play.TurnView.as_view()),
    path("yaniv", play.YanivView.as_view()),
    path("replay", replay.ReplayView.as_view()),
    path("events", play.EventsView.as_view()),
    path("stream", play.StreamView.as_view()),
    path("resign", play.ResignView.as_view()),
    path("rematch", lobby.RematchView.as_view()),
    path("leave", lobby.LeaveView.as_view()),
    path("codes", lobby.CodesView.as_view()),
    path("invitations", invitations.InviteView.as_view()),
    path("spectators", lobby.SpectatorsView.as_view()),
    path("spectators/<any_uuid:user>", lobby.SpectatorView.as_view()),
    path("players/by-id/<any_uuid:player>", lobby.PlayerByIdView.as_view()),
    path("players/<int:seat>", lobby.PlayerView.as_view()),
    path("players/<int:seat>/autoplay", play.AutoplayView.as_view()),
]

urlpatterns = [
    path("games", lobby.GamesView.as_view()),
    path("games/join", finding.JoinView.as_view()),
    path("games/watch", finding.WatchView.as_view()),
    path("games/open", conditional_page(finding.OpenTablesView.as_view())),
    path("games/quick", finding.QuickGameView.as_view()),
    path("games/<any_uuid:id>", play.GameView.as_view()),
    path("games/<any_uuid:id>/", include(one_game)),
    path("me/stream", MyStreamView.as_view()),
    path("me/invitations", invitations.InvitationsView.as_view()),
    path("me/invitations/<any_uuid:id>/accept", invitations.AcceptView.as_view()),
    path("me/invitations/<any_uuid:id>/decline", invitations.DeclineView.as_view()),
    path("me/invitation-settings", invitations.SettingsView.as_view()),
    path("me/invitation-settings/blocked/<any_uuid:user>", invitations.BlockedView.as_view()),
]
