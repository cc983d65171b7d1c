"""Answers chat-completion requests with a GGUF model in this process."""

import json
import os
from collections.abc import Generator
from pathlib import Path
from threading import Lock
from typing import Any

from llama_cpp import Llama, LlamaState
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter
from llama_cpp.llama_grammar import LlamaGrammar

from trip_designer.models.base import ContextTooSmallError, ModelUnavailableError
from trip_designer.models.completion import Json

PROSE_TEMPERATURE = 0.3


class LocalModel:
    def __init__(self, file: Path, context_tokens: int) -> None:
        threads = _threads()
        try:
            self._llama = Llama(
                str(file),
                n_ctx=context_tokens,
                n_threads=threads,
                n_threads_batch=threads,
                n_gpu_layers=-1,
                verbose=False,
            )
        except ValueError:
            raise ModelUnavailableError(
                f"llama.cpp could not load {file}. It must be a whole GGUF file that fits in memory."
            ) from None
        self._format = Jinja2ChatFormatter(
            self._llama.metadata.get("tokenizer.chat_template", CHATML_CHAT_TEMPLATE),
            eos_token=self._spelling(self._llama.token_eos()),
            bos_token=self._spelling(self._llama.token_bos()),
        )
        self._generating = Lock()
        self._system = ""
        self._parked: tuple[str, LlamaState] | None = None

    def stream(self, request: Json) -> Generator[Json, None, None]:
        schema = request.get("response_format", {}).get("json_schema", {}).get("schema")
        grammar = LlamaGrammar.from_json_schema(json.dumps(schema), verbose=False) if schema else None
        with self._generating:
            tokens = self._tokens(request["messages"])
            if len(tokens) + request["max_tokens"] > (size := self._llama.n_ctx()):
                message = f"That is too long for the local model ({size:,} tokens). Send it in parts."
                raise ContextTooSmallError(message, size)
            self._switch_to(request["messages"][0]["content"])
            pieces: Any = self._llama.create_completion(
                tokens,
                max_tokens=request["max_tokens"],
                temperature=request.get("temperature", PROSE_TEMPERATURE),
                grammar=grammar,
                stream=True,
            )
            try:
                for piece in pieces:
                    yield {"choices": [{"delta": {"content": piece["choices"][0]["text"]}}]}
            except RuntimeError as error:
                self._llama.n_tokens = 0  # nothing in the cache can be trusted
                raise ModelUnavailableError(f"The local model failed while answering ({error}). Try again.") from None
            yield {"usage": {"prompt_tokens": len(tokens), "completion_tokens": self._llama.n_tokens - len(tokens)}}

    def _tokens(self, messages: list[Any]) -> list[int]:
        try:
            text = self._format(messages=messages, enable_thinking=False).prompt
        except ValueError as error:
            raise ModelUnavailableError(f"This model's chat template is unsuitable ({error}).") from None
        return list(self._llama.tokenize(text.encode(errors="replace"), add_bos=False, special=True))

    def _switch_to(self, system: str) -> None:
        """llama.cpp reuses only the last prompt, so park the longest one while a shorter one has its turn."""
        parked = self._parked[0] if self._parked else ""
        if system != self._system and self._parked and system == parked:
            self._llama.load_state(self._parked[1])
        elif len(self._system) > max(len(system), len(parked)):
            self._parked = self._system, self._llama.save_state()
        self._system = system

    def _spelling(self, token: int) -> str:
        return str(self._llama.detokenize([token], special=True).decode()) if token >= 0 else ""


def _threads() -> int:
    """llama.cpp's threads spin while they wait, so more of them than idle cores is far slower than fewer."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    cores = os.cpu_count() or 1
    return max(int(asked), 1) if asked.isdecimal() else max(cores // 2, min(cores, 2))
