"""Answers that must fit a JSON schema."""

import json
from typing import Any

from pydantic import ValidationError

from trip_designer import resources
from trip_designer.models.base import Shape, Usage
from trip_designer.models.completion import Backend, Json, complete
from trip_designer.models.prose import without_thoughts
from trip_designer.models.schemas import portable
from trip_designer.models.transcript import compact, user

MAX_FILL_TOKENS = 1500


def fill(backend: Backend, instructions: str, request: str, shape: type[Shape], usage: Usage) -> Shape | None:
    schema = shape.model_json_schema()
    system = f"{instructions}\n\n{resources.prompt('json_shape')}\n{compact(schema)}"
    messages = [{"role": "system", "content": system}, user(request)]
    pieces: list[str] = []
    complete(backend, constrained(messages, portable(schema), MAX_FILL_TOKENS), usage, pieces.append)
    try:
        return shape.model_validate(first_object(without_thoughts("".join(pieces))))
    except ValidationError:
        return None


def constrained(messages: list[Json], schema: Json, max_tokens: int) -> Json:
    response_format = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
    return {"messages": messages, "response_format": response_format, "temperature": 0, "max_tokens": max_tokens}


def first_object(text: str) -> Any:
    """A server that ignores the schema lets the model wrap its JSON in a fence or a sentence."""
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, text.index("{"))[0]
    except (ValueError, RecursionError):
        return None
