"""This app holds the migrations of `scoring/models/groups.py`."""
