"""pydantic's complaints, in words for whoever sent the value."""

from collections.abc import Mapping
from typing import Any

_CAUSE_OF_TYPE = {
    "missing": "required",
    "model_attributes_type": "it must be a JSON object",
    "dict_type": "it must be a JSON object",
    "string_too_long": "the limit is {max_length:,} characters",
    "too_long": "the limit is {max_length:,} items",
}


def cause_of(fault: Mapping[str, Any]) -> str:
    """One of `ValidationError.errors()`, with no prefix of pydantic's and no full stop."""
    context = fault.get("ctx", {})
    if context.get("pattern") == r"\S":
        return "it must not be blank"
    if plainer := _CAUSE_OF_TYPE.get(fault["type"]):
        return plainer.format_map(context)
    return str(fault["msg"]).removeprefix("Value error, ").rstrip(".")
