"""The one `LanguageModel`: a backend, opened at first use, and a way of calling tools."""

from collections.abc import Callable
from threading import Lock

from trip_designer.models.base import Prompt, Reply, Shape, TextSink, Usage
from trip_designer.models.completion import Backend
from trip_designer.models.structured import fill

Responder = Callable[[Backend, Prompt, Usage, TextSink], Reply]


class ChatModel:
    def __init__(self, name: str, open_backend: Callable[[], Backend], responder: Responder) -> None:
        self.name = name
        self._open_backend = open_backend
        self._responder = responder
        self._opened: Backend | None = None
        self._opening = Lock()

    def respond(self, prompt: Prompt, usage: Usage, on_text: TextSink) -> Reply:
        return self._responder(self._backend(), prompt, usage, on_text)

    def fill(self, instructions: str, request: str, shape: type[Shape], usage: Usage) -> Shape | None:
        return fill(self._backend(), instructions, request, shape, usage)

    def warm_up(self) -> None:
        self._backend()

    def _backend(self) -> Backend:
        with self._opening:
            if self._opened is None:
                self._opened = self._open_backend()
            return self._opened
