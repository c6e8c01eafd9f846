from django.urls import path

from scoring.history.api import matches, stats, transfer

urlpatterns = [
    path("matches", matches.MatchesView.as_view()),
    path("matches/export.csv", transfer.CsvExportView.as_view()),
    path("matches/export.json", transfer.JsonExportView.as_view()),
    path("matches/import", transfer.ImportView.as_view()),
    path("matches/<any_uuid:id>", matches.MatchView.as_view()),
    path("stats/players", stats.PlayersView.as_view()),
    path("stats/head-to-head", stats.HeadToHeadView.as_view()),
]
