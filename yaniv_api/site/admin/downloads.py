"""Backups, for a superuser who has no shell."""

from datetime import timedelta
from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError
from django.db import connection
from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from yaniv_api.site import backups, daily_backups

OVERDUE = timedelta(hours=25)


def summary() -> dict[str, Any]:
    kept = daily_backups.kept()
    is_overdue = bool(kept) and timezone.now() - kept[0].made_at > OVERDUE
    return {"kept": kept, "is_overdue": is_overdue, "is_daily": connection.vendor == "sqlite"}


@require_POST
def download(request: HttpRequest) -> HttpResponseBase:
    """The kept backup that the form names, or else a new one."""
    if not request.user.is_superuser:
        raise PermissionDenied
    if name := request.POST.get("name"):
        for each in daily_backups.kept():
            if each.path.name == name:
                return FileResponse(each.path.open("rb"), as_attachment=True)
        raise Http404
    file = TemporaryFile()  # noqa: SIM115  The response closes it.
    try:
        backups.back_up_to_stream(file)
    except (OSError, CommandError) as error:
        file.close()
        messages.error(request, f"Could not make a backup: {error}")
        return redirect("admin:index")
    file.seek(0)
    name = f"yaniv-{timezone.now():%Y-%m-%d-%H%M}.sqlite3"
    return FileResponse(file, as_attachment=True, filename=name)
