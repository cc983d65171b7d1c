"""The one kind of error that users are meant to see."""

from typing import Any


class UserError(Exception):
    """An expected failure: a stable `code`, a message fit to show, and the figures behind it."""

    def __init__(self, code: str, message: str, **figures: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.figures = figures

    def body(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.figures}
