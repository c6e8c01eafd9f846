"""Inside the server: requests that sign in on arrival, and stay until a file lets them go."""

import os
import time
from itertools import repeat

from django.conf import settings
from django.http import JsonResponse, StreamingHttpResponse


def middleware(get_response):
    def handle(request):
        if request.path == "/lanes":
            return _lanes(request)
        if "Long" in request.headers:
            return StreamingHttpResponse(repeat(bytes(100_000), 300))
        if name := request.headers.get("Held-As"):
            test = settings.DATA_DIR / request.headers["Held-By"]
            with test.with_suffix(".started").open("a") as started:
                print(name, os.getpid(), file=started)
            while test.with_suffix(".hold").exists():
                time.sleep(0.01)
        return get_response(request)

    return handle


def _lanes(request):
    """Change a lane's numbers, and say what they were and how many places it has given out."""
    from yaniv_api.core.http.routes import Work
    from yaniv_api.site.server.lanes import LANES

    changes = request.GET.dict()
    lane = LANES[Work[changes.pop("lane").upper()]]
    before = {key: getattr(lane, key) for key in changes}
    vars(lane).update({key: float(value) for key, value in changes.items()})
    return JsonResponse({"taken": lane.taken["all"], "before": before})
