"""Django itself. Serve `yaniv_api.asgi`, which adds streams and the bots' clock around it."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yaniv_api.settings")

application = get_wsgi_application()
