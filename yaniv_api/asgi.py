"""The whole server: Django on a few threads, with streams and the clock on the event loop."""

from yaniv_api import wsgi  # noqa: F401  It sets Django up, so it comes before any model.
from yaniv_api.site.server.adapter import Adapter
from yaniv_api.site.server.background import background_work

application = Adapter(background_work)
