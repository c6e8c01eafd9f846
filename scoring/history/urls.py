from django.urls import path

from scoring.history.api import matches

urlpatterns = [
    path("matches", matches.MatchesView.as_view()),
    path("matches/<uuid:id>", matches.MatchView.as_view()),
]
