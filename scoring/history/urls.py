from django.urls import path

from scoring.history.api import honours, matches, merges, stats

urlpatterns = [
    path("matches", matches.MatchesView.as_view()),
    path("matches/<any_uuid:id>", matches.MatchView.as_view()),
    path("groups/<any_uuid:id>/champions", honours.ChampionsView.as_view()),
    path("groups/<any_uuid:id>/records", honours.RecordsView.as_view()),
    path("stats/players", stats.PlayersView.as_view()),
    path("stats/head-to-head", stats.HeadToHeadView.as_view()),
    path("stats/rivals", stats.RivalsView.as_view()),
    path("stats/ratings", stats.RatingsView.as_view()),
    path("stats/people", stats.PeopleView.as_view()),
    path("stats/merges", merges.MergesView.as_view()),
    path("stats/merges/<any_uuid:id>", merges.MergeView.as_view()),
]
