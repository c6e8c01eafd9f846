from django.urls import path

from scoring.public_links.api import views

urlpatterns = [
    path("matches/<any_uuid:id>/public-link", views.MatchLinkView.as_view()),
    path("groups/<any_uuid:id>/public-link", views.GroupLinkView.as_view()),
    path("public/<str:code>", views.PublicResultView.as_view()),
]
