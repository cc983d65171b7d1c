"""The one `LanguageModel`: a backend, opened at first use, and a way of calling tools."""

from collections.abc import Callable
from threading import Lock

from trip_designer.models import json_mode, native
from trip_designer.models.base import ENDPOINT_CONTEXT_TOKENS, Prompt, Reply, Shape, TextSink, Usage
from trip_designer.models.completion import Backend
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
        self.in_json_mode = in_json_mode
        self._open_backend = open_backend
        self._opened: Backend | None = None
        self._opening = Lock()

    def respond(self, prompt: Prompt, usage: Usage, on_text: TextSink) -> Reply:
        respond = json_mode.respond if self.in_json_mode else native.respond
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
