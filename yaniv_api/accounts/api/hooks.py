"""Matches belong to apps that this one may not import, so the site hands in what they need."""

from typing import NoReturn

from django.core.exceptions import ImproperlyConfigured


def unwired(*users: object) -> NoReturn:
    """Going on without the site's function would tear holes in other people's matches."""
    raise ImproperlyConfigured("Pass the function from yaniv_api.site.users to as_view().")
