from django.urls import path

from scoring.sheet_import.api import views

urlpatterns = [
    path("matches/import-sheet", views.SheetImportView.as_view()),
    path("matches/imports", views.PastImportsView.as_view()),
    path("matches/imports/<any_uuid:id>", views.PastImportView.as_view()),
]
