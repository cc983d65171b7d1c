"""Tool schemas reduced to what a grammar can enforce and a small model can read."""

from collections.abc import Iterable, Sequence

from trip_designer.models.completion import Json

MAX_CALLS = 12
MAX_ITEMS = 30
# A grammar admits arguments in one order only, and one that is passed over is lost. This is the order of speech.
ARGUMENT_ORDER = (
    *("action", "segment", "name", "mode", "origin", "destination", "names", "child_ages", "interests", "day"),
    *("start_date", "end_date", "days", "check_in", "check_out", "nights", "time", "arrival_day", "arrival_time"),
    *("duration_minutes", "travelers", "budget", "cost_per_night", "cost", "currency", "per_person"),
)
# Small models fill in whatever they are offered. An amount can say its own currency, and that it is for each.
RARELY_NEEDED = (
    "rate", "category", "timezone", "drop_stranded", "per_person", "skip_questions", "suggested", "rough_cost",
)  # fmt: skip


def answer_schema(tools: Sequence[Json], call_count: int | None = None) -> Json:
    """A list of calls, then optional prose; or exactly `call_count` calls."""
    calls = [
        _object({"name": {"type": "string", "enum": [tool["function"]["name"]]}, "arguments": _arguments(tool)})
        for tool in tools
    ]
    listed = {"type": "array", "items": {"anyOf": calls}, "maxItems": MAX_CALLS}
    if call_count:
        return _object({"calls": listed | {"minItems": call_count, "maxItems": call_count}})
    return _object({"calls": listed, "reply": {"type": "string"}}, required=["calls"])


def signature(tool: Json) -> str:
    """`set_route(towns: [{town, nights}], reorder): Set the towns`"""
    schema = _arguments(tool)
    first_sentence = " ".join(tool["function"].get("description", "").split()).split(". ")[0]
    return f"{tool['function']['name']}({_outline(schema)}): {first_sentence}"


def in_order(arguments: Json) -> Json:
    last = len(ARGUMENT_ORDER)
    names = sorted(arguments, key=lambda name: ARGUMENT_ORDER.index(name) if name in ARGUMENT_ORDER else last)
    return {name: arguments[name] for name in names}


def portable(schema: Json, definitions: Json | None = None) -> Json:
    """Only the shape, with lists bounded. Patterns and string lengths make grammars that llama.cpp refuses."""
    definitions = schema.get("$defs", definitions or {})
    if "$ref" in schema:
        return portable(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return {"anyOf": [portable(choice, definitions) for choice in choices]}
    if "properties" in schema:
        fields = {name: portable(field, definitions) for name, field in schema["properties"].items()}
        return _object(fields, schema.get("required", ()))
    kept: Json = {key: schema[key] for key in ("type", "enum", "const", "minItems") if key in schema}
    if "items" in schema:
        most = schema.get("maxItems", max(MAX_ITEMS, schema.get("minItems", 0)))
        return {**kept, "items": portable(schema["items"], definitions), "maxItems": most}
    return kept or {"type": "string"}


def _arguments(tool: Json) -> Json:
    """Required arguments first, as llama.cpp orders them. Null means omitted, so it is not offered."""
    schema = portable({"properties": {}, **tool["function"].get("parameters", {})})
    left_out = (*RARELY_NEEDED, "currency") if "cost" in schema["properties"] else RARELY_NEEDED
    fields = in_order({k: v for k, v in schema["properties"].items() if k not in left_out or k in schema["required"]})
    names = sorted(fields, key=lambda name: name not in schema["required"])
    return _object({name: _without_null(fields[name]) for name in names}, schema["required"])


def _outline(schema: Json) -> str:
    """The arguments' names, with what a name cannot say: that it is a list, or the choice that must be made."""
    parts = []
    for name, field in schema["properties"].items():
        if item := field.get("items"):
            parts.append(f"{name}: [{{{_outline(item)}}}]" if "properties" in item else f"{name}: []")
        elif "enum" in field and name in schema["required"]:
            parts.append(f"{name}: {'|'.join(map(str, field['enum']))}")
        else:
            parts.append(name)
    return ", ".join(parts)


def _without_null(field: Json) -> Json:
    choices: list[Json] = [choice for choice in field.get("anyOf", [field]) if choice.get("type") != "null"]
    return choices[0] if len(choices) == 1 else {"anyOf": choices}


def _object(properties: Json, required: Iterable[str] | None = None) -> Json:
    names = list(properties if required is None else required)
    return {"type": "object", "properties": properties, "required": names, "additionalProperties": False}
