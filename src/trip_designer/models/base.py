"""What the agent needs from a language model, whoever serves it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from pydantic import BaseModel

from trip_designer.errors import UserError

Shape = TypeVar("Shape", bound=BaseModel)
TextSink = Callable[[str], None]

ENDPOINT_CONTEXT_TOKENS = 32_000


class ModelUnavailableError(UserError):
    def __init__(self, message: str) -> None:
        super().__init__("model_unavailable", message)


class ContextTooSmallError(ModelUnavailableError):
    """The request does not fit in the model's context. The agent trims it, tries again and remembers the size."""

    def __init__(self, message: str, tokens: int | None = None) -> None:
        super().__init__(message)
        self.tokens = tokens
        """The size of the context, if the endpoint gave it."""


class NoToolCallingError(ModelUnavailableError):
    """The server or the model cannot call tools. If the model is now in json mode, the agent asks again."""


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: dict[str, Any] | str
    """Text when it was not a JSON object, so that the fault can go back to the model."""
    id: str = ""
    """Stored with the turn, and the same in every later request."""
    extra_content: dict[str, Any] | None = None


@dataclass(frozen=True)
class UserMessage:
    text: str
    from_traveller: bool = True
    """Otherwise it is our own note to the model, within a turn."""


@dataclass(frozen=True)
class AssistantMessage:
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    extras: dict[str, Any] | None = None
    """Fields that the provider wants back, such as `reasoning_content`. Only `models` looks inside."""


@dataclass(frozen=True)
class ToolMessage:
    call_id: str
    text: str
    error_code: str | None = None


Message = UserMessage | AssistantMessage | ToolMessage


@dataclass
class Step:
    """What a model said and called, and what it was told in return."""

    message: AssistantMessage
    results: list[ToolMessage] = field(default_factory=list)


@dataclass(frozen=True)
class Prompt:
    instructions: str
    """The same in every call, so that servers can cache it. Json mode lists the tools in place of `$tools`."""
    situation: str
    """Today's date and the trip as it stands."""
    messages: Sequence[Message]
    tools: Sequence[dict[str, Any]] = ()
    """In OpenAI's form."""
    admitted: Sequence[dict[str, Any]] = ()
    """If given, json mode's schema admits only these. All of `tools` are still described, so the prefix stays."""
    call_count: int | None = None
    """If given, json mode's schema admits exactly this many calls, and no prose."""
    lookups: Sequence[str] = ()
    """The tools that only read. Json mode drops the prose beside a call of one: it is a guess at the result."""


@dataclass
class Usage:
    model: str
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class LanguageModel(Protocol):
    """Each method adds what it spent to `usage` and raises `ModelUnavailableError` when the model fails."""

    name: str
    context_tokens: int
    """What one call may hold, the answer included."""

    @property
    def in_json_mode(self) -> bool:
        """It turns true, for good, when native tool calling proves not to work."""

    def respond(self, prompt: Prompt, usage: Usage, on_text: TextSink) -> AssistantMessage:
        """One step of a conversation. Prose goes to `on_text` as it arrives; with no tools it is all prose."""

    def fill(self, instructions: str, request: str, shape: type[Shape], usage: Usage) -> Shape | None:
        """Structured output, or `None` when the answer does not fit the shape."""

    def warm_up(self) -> None:
        """Import, download and load now whatever the first call would otherwise wait for."""
