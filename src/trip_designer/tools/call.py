"""A tool call, and an option that the traveller can accept to make some."""

from typing import Any

from pydantic import BaseModel


class Call(BaseModel):
    name: str
    arguments: dict[str, Any] | str = {}

    @property
    def given(self) -> dict[str, Any]:
        """The arguments, unless a model wrote something that is no JSON object."""
        return self.arguments if isinstance(self.arguments, dict) else {}

    def get(self, argument: str) -> Any:
        return self.given.get(argument)

    def but(self, **changes: Any) -> "Call":
        return Call(name=self.name, arguments=self.given | changes)


class Option(BaseModel):
    """An answer to a question. Its calls run as one change."""

    label: str
    calls: list[Call]
