"""Sentences that the pure packages hand out untranslated, for the server to translate."""

from collections.abc import Callable


def gettext_noop(template: str) -> str:
    """Mark a template for `makemessages`, which looks for this name."""
    return template


class Message:
    """A `%(name)s` template and its values."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str]) -> str:
        return translate(self.template) % self.values

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)
