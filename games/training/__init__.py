"""Fitting the strong bot, and trying the judge. The wheel leaves this package out."""
