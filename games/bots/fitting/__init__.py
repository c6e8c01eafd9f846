"""Fit the strong bot's networks by play: `python -m games.bots.fitting`."""
