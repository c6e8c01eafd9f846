"""This app holds the migrations of `scoring/models/changes.py`."""
