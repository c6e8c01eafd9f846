from django.urls import path

from games.review.api import hints, views

urlpatterns = [
    path("games/<any_uuid:id>/hint", hints.HintView.as_view()),
    path("games/<any_uuid:id>/review", views.ReviewView.as_view()),
    path("games/<any_uuid:id>/rounds/<int:number>/review", views.RoundReviewView.as_view()),
    path("me/accuracy", views.ProgressView.as_view()),
    path("analyse", views.AnalyseView.as_view()),
]
