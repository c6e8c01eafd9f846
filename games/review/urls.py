from django.urls import path

from games.review.api import views

urlpatterns = [
    path("games/<any_uuid:id>/review", views.ReviewView.as_view()),
    path("me/accuracy", views.ProgressView.as_view()),
    path("analyse", views.AnalyseView.as_view()),
]
