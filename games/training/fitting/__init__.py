"""Fit the strong bot's networks by play: `python -m games.training.fitting`."""
