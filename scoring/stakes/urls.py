from django.urls import path

from scoring.stakes.api import views

urlpatterns = [
    path("matches/<any_uuid:id>/settlement", views.MatchSettlementView.as_view()),
    path("groups/<any_uuid:id>/settlement", views.GroupSettlementView.as_view()),
    path("groups/<any_uuid:id>/payments", views.PaymentsView.as_view()),
    path("groups/<any_uuid:id>/payments/<any_uuid:payment>", views.PaymentView.as_view()),
]
