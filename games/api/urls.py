from django.urls import include, path

from games.api import lobby, play, replay

one_game = [
    path("bots", lobby.BotsView.as_view()),
    path("sit", lobby.SitView.as_view()),
    path("start", lobby.StartView.as_view()),
    path("turn", play.TurnView.as_view()),
    path("yaniv", play.YanivView.as_view()),
    path("hint", play.HintView.as_view()),
    path("replay", replay.ReplayView.as_view()),
    path("events", play.EventsView.as_view()),
    path("stream", play.StreamView.as_view()),
    path("resign", play.ResignView.as_view()),
    path("rematch", lobby.RematchView.as_view()),
    path("leave", lobby.LeaveView.as_view()),
    path("codes", lobby.CodesView.as_view()),
    path("players/<int:seat>", lobby.PlayerView.as_view()),
    path("players/<int:seat>/autoplay", play.AutoplayView.as_view()),
]

urlpatterns = [
    path("games", lobby.GamesView.as_view()),
    path("games/join", lobby.JoinView.as_view()),
    path("games/<any_uuid:id>", play.GameView.as_view()),
    path("games/<any_uuid:id>/", include(one_game)),
]
