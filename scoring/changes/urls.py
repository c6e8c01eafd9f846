from django.urls import path

from scoring.changes.api import views

urlpatterns = [
    path("scorecards/<any_uuid:id>/changes", views.ScorecardChangesView.as_view()),
    path(
        "scorecards/<any_uuid:id>/changes/<any_uuid:change>/put-back", views.PutBackView.as_view()
    ),
    path("groups/<any_uuid:id>/changes", views.GroupChangesView.as_view()),
]
