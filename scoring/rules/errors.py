from scoring.rules.messages import Message

Path = tuple[str | int, ...]


class Impossible(ValueError):
    """Rules or a record that no table could have played. `path` leads to the value at fault."""

    def __init__(self, code: str, path: Path, message: Message) -> None:
        super().__init__(code, path, message)
        self.code = code
        self.path = path
        self.message = message

    def __str__(self) -> str:
        return str(self.message)
