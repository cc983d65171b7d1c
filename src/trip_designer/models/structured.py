"""Answers that must fit a JSON schema."""

import json
from typing import Any

from pydantic import ValidationError

from trip_designer import resources
from trip_designer.models.base import Shape, Usage
from trip_designer.models.completion import Backend, Json, complete
from trip_designer.models.prose import without_thoughts
from trip_designer.models.transcript import compact, user

MAX_FILL_TOKENS = 1500


def fill(backend: Backend, instructions: str, request: str, shape: type[Shape], usage: Usage) -> Shape | None:
    schema = shape.model_json_schema()
    system = f"{instructions}\n\n{resources.prompt('json_shape')}\n{compact(schema)}"
    text = ask(backend, [{"role": "system", "content": system}, user(request)], schema, MAX_FILL_TOKENS, usage)
    try:
        return shape.model_validate(first_object(text))
    except ValidationError:
        return None


def ask(backend: Backend, messages: list[Json], schema: Json, max_tokens: int, usage: Usage) -> str:
    response_format = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
    request = {"messages": messages, "response_format": response_format, "temperature": 0, "max_tokens": max_tokens}
    pieces: list[str] = []
    complete(backend, request, usage, pieces.append)
    return without_thoughts("".join(pieces))


def first_object(text: str) -> Any:
    """A server that ignores the schema lets the model wrap its JSON in a fence or a sentence."""
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[0]
    except (ValueError, RecursionError):
        return None
