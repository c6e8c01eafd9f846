from django.urls import path

from scoring.transfer.api import views
from scoring.transfer.sheets.api import views as sheets

urlpatterns = [
    path("matches/export.csv", views.CsvExportView.as_view()),
    path("matches/export.json", views.JsonExportView.as_view()),
    path("matches/import", views.ImportView.as_view()),
    path("matches/import-sheet", sheets.SheetImportView.as_view()),
    path("matches/imports", sheets.PastImportsView.as_view()),
    path("matches/imports/<any_uuid:id>", sheets.PastImportView.as_view()),
]
