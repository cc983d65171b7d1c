"""Translates to and from OpenAI's Responses API, for the models that Chat Completions does not serve."""

from collections.abc import Iterator

from trip_designer.models.completion import Json


def as_responses_request(request: Json, *, with_reasoning: bool) -> Json:
    """Nothing is stored at the provider, so the model's reasoning comes back encrypted and is sent again."""
    body: Json = {"input": [item for message in request["messages"] for item in _items(message)], "store": False}
    if with_reasoning:
        body["include"] = ["reasoning.encrypted_content"]
    if "tools" in request:  # Strict, which is the default here, would make every argument required.
        body["tools"] = [{"type": "function", **tool["function"], "strict": False} for tool in request["tools"]]
    if wanted := request.get("response_format"):
        body["text"] = {"format": {"type": "json_schema", **wanted["json_schema"], "strict": False}}
    return body


def as_chunk(event: Json) -> Json:
    """The chat-completion chunk that says the same."""
    match event:
        case {"type": "response.output_text.delta" | "response.refusal.delta", "delta": text}:
            return _chunk({"content": text})
        case {"type": "response.output_item.done", "item": {"type": "function_call"} as call}:
            piece = {"index": event.get("output_index"), "id": call.get("call_id"), "function": call}
            return _chunk({"tool_calls": [piece]})
        case {"type": "response.output_item.done", "item": {"type": "reasoning", "encrypted_content": str()} as item}:
            return _chunk({"reasoning_items": [{name: value for name, value in item.items() if name != "status"}]})
        case {"type": "response.completed" | "response.incomplete", "response": dict(response)}:
            spent = response.get("usage") or {}
            usage = {"prompt_tokens": spent.get("input_tokens"), "completion_tokens": spent.get("output_tokens")}
            return _chunk({}, "stop" if event["type"] == "response.completed" else "length") | {"usage": usage}
        case {"type": "response.failed", "response": {"error": error}} | ({"type": "error"} as error):
            return {"object": "error", "error": error}
    return {}


def _items(message: Json) -> Iterator[Json]:
    if message["role"] == "tool":
        yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": message["content"]}
        return
    yield from message.get("reasoning_items", ())
    if message["content"]:
        yield {"role": message["role"], "content": message["content"]}
    for call in message.get("tool_calls", ()):
        yield {"type": "function_call", "call_id": call["id"], **call["function"]}


def _chunk(delta: Json, finish_reason: str | None = None) -> Json:
    return {"choices": [{"delta": delta, "finish_reason": finish_reason}]}
