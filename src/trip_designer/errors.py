"""The one kind of error that users are meant to see."""

from typing import Any


class UserError(Exception):
    """An expected failure: a stable `code`, a message fit to show, and the details behind it."""

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def body(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.details}
