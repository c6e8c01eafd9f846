"""How the strong bot weighs a position.

The fitting script compiles these same functions with Numba, so that the bot plays on exactly the
features it was fitted to. They therefore keep to numbers, lists, arrays and named tuples.
"""
