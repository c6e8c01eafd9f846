"""What `launching.Forked` loads only once. None of it may read a setting as it loads."""

import gc
from importlib import import_module

LIBRARIES = """
    django.contrib.admin django.contrib.auth.hashers django.contrib.postgres.fields
    django.core.handlers.wsgi django.core.management.commands.migrate django.db.migrations
    django.db.backends.postgresql.base django.db.backends.sqlite3.base django.views.generic
    django.template.defaulttags django.test
    argon2 django_stubs_ext environ httptools h11 ifaddr jinja2 pebble platformdirs segno
    uvicorn uvloop whitenoise.middleware yaml
    rest_framework.compat rest_framework.fields rest_framework.relations
"""

for library in LIBRARIES.split():
    import_module(library)
gc.freeze()
gc.set_threshold(100_000)  # Looking for garbage is a quarter of a start.
