"""Chooses the language model that the settings name. Nothing heavy is imported before its first use."""

from collections.abc import Callable
from functools import partial
from threading import Lock

from trip_designer import progress
from trip_designer.models import json_mode
from trip_designer.models.base import (
    ENDPOINT_CONTEXT_TOKENS,
    AssistantMessage,
    LanguageModel,
    ModelUnavailableError,
    Prompt,
    Shape,
    TextSink,
    Usage,
)
from trip_designer.models.completion import Backend
from trip_designer.models.native import NativeCalling
from trip_designer.models.structured import fill
from trip_designer.settings import Settings

DEFAULT_HOSTED_MODEL = "gpt-5.4-mini"
LOCAL_CONTEXT_TOKENS = 8192


class ChatModel:
    """The one `LanguageModel`: a backend, opened at first use, and a way of calling tools."""

    def __init__(
        self,
        name: str,
        open_backend: Callable[[], Backend],
        *,
        in_json_mode: bool,
        context_tokens: int = ENDPOINT_CONTEXT_TOKENS,
    ) -> None:
        self.name = name
        self.context_tokens = context_tokens
        self._native = None if in_json_mode else NativeCalling()
        self._open_backend = open_backend
        self._opened: Backend | None = None
        self._opening = Lock()

    @property
    def in_json_mode(self) -> bool:
        return self._native is None or self._native.has_failed

    def respond(self, prompt: Prompt, usage: Usage, on_text: TextSink) -> AssistantMessage:
        respond = self._native.respond if self._native and not self.in_json_mode else json_mode.respond
        return respond(self._backend(), prompt, usage, on_text)

    def fill(self, instructions: str, request: str, shape: type[Shape], usage: Usage) -> Shape | None:
        return fill(self._backend(), instructions, request, shape, usage)

    def warm_up(self) -> None:
        self._backend()

    def _backend(self) -> Backend:
        with self._opening:
            if self._opened is None:
                self._opened = self._open_backend()
            return self._opened


def load_model(settings: Settings) -> LanguageModel | None:
    """`None` stands for the `builtin` reader."""
    name = (settings.model or "").strip() or (DEFAULT_HOSTED_MODEL if settings.openai_api_key else "builtin")
    if name == "builtin":
        return None
    kind, _, source = name.partition(":")
    if kind == "local":
        tokens = settings.context_tokens or LOCAL_CONTEXT_TOKENS
        return ChatModel(name, partial(_open_local, source, tokens), in_json_mode=True, context_tokens=tokens)
    return ChatModel(
        name,
        partial(_open_endpoint, name, settings),
        in_json_mode=settings.tool_mode == "json",
        context_tokens=settings.context_tokens or ENDPOINT_CONTEXT_TOKENS,
    )


def _open_endpoint(name: str, settings: Settings) -> Backend:
    from trip_designer.models.endpoint import Endpoint

    return Endpoint(name, settings)


def _open_local(source: str, context_tokens: int) -> Backend:
    from trip_designer.models.gguf import find_gguf

    try:
        from trip_designer.models.local import LocalModel
    except ImportError:
        raise ModelUnavailableError(
            "A local model needs llama-cpp-python. In the checkout, use make run-local or pip install '.[local]'."
        ) from None
    file = find_gguf(source)
    progress.report(f"Loading {file.name}")
    return LocalModel(file, max(context_tokens, LOCAL_CONTEXT_TOKENS))
