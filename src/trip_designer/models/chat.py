"""The one `LanguageModel`: a backend, opened at first use, and a way of calling tools."""

from collections.abc import Callable
from threading import Lock

from trip_designer.models import json_mode
from trip_designer.models.base import ENDPOINT_CONTEXT_TOKENS, Prompt, Reply, Shape, TextSink, Usage
from trip_designer.models.completion import Backend
from trip_designer.models.native import NativeCalling
from trip_designer.models.structured import fill


class ChatModel:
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

    def respond(self, prompt: Prompt, usage: Usage, on_text: TextSink) -> Reply:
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
