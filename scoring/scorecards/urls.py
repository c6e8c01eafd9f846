from django.urls import include, path

from scoring.api import rules, score
from scoring.scorecards.api import following, scorecards, sharing

one_scorecard = [
    path("rounds", scorecards.RoundsView.as_view()),
    path("rounds/<int:number>", scorecards.RoundView.as_view()),
    path("rounds/by-id/<any_uuid:round>", scorecards.RoundByIdView.as_view()),
    path("players", scorecards.PlayersView.as_view()),
    path("players/<int:seat>", scorecards.PlayerView.as_view()),
    path("players/<int:seat>/claim", sharing.ClaimView.as_view()),
    path("rematch", scorecards.RematchView.as_view()),
    path("codes", sharing.CodesView.as_view()),
    path("members/<any_uuid:user>", sharing.MemberView.as_view()),
    path("events", following.ScorecardEventsView.as_view()),
    path("stream", following.ScorecardStreamView.as_view()),
]

urlpatterns = [
    path("score", score.ScoreView.as_view()),
    path("rules", rules.RulesView.as_view()),
    path("scorecards", scorecards.ScorecardsView.as_view()),
    path("scorecards/join", sharing.JoinView.as_view()),
    path("scorecards/<any_uuid:id>", scorecards.ScorecardView.as_view()),
    path("scorecards/<any_uuid:id>/", include(one_scorecard)),
]
