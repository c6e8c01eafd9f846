from django.urls import path

from scoring.history.api import matches, merges, stats, transfer

urlpatterns = [
    path("matches", matches.MatchesView.as_view()),
    path("matches/export.csv", transfer.CsvExportView.as_view()),
    path("matches/export.json", transfer.JsonExportView.as_view()),
    path("matches/import", transfer.ImportView.as_view()),
    path("matches/<any_uuid:id>", matches.MatchView.as_view()),
    path("stats/players", stats.PlayersView.as_view()),
    path("stats/head-to-head", stats.HeadToHeadView.as_view()),
    path("stats/rivals", stats.RivalsView.as_view()),
    path("stats/ratings", stats.RatingsView.as_view()),
    path("stats/people", stats.PeopleView.as_view()),
    path("stats/merges", merges.MergesView.as_view()),
    path("stats/merges/<any_uuid:id>", merges.MergeView.as_view()),
]
