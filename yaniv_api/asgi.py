"""The whole server: Django on a few threads, with streams and the clock on the event loop."""

from yaniv_api import wsgi  # Sets Django up, so it comes before anything that imports a model.
from yaniv_api.site.server.adapter import Adapter
from yaniv_api.site.server.background import background_work

application = Adapter(wsgi.application, background_work)
