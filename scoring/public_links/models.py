"""This app holds the migrations of `scoring/models/links.py`."""

# The first of them looks for it here.
from scoring.models.links import new_public_code as new_public_code
