"""A step of a conversation through the endpoint's own tool calling."""

from collections.abc import Iterator
from itertools import count

from trip_designer.models.base import Prompt, Reply, TextSink, Usage
from trip_designer.models.completion import Backend, Json, complete
from trip_designer.models.prose import ProseFilter
from trip_designer.models.transcript import Step, arguments_of, compact, transcript


def respond(backend: Backend, prompt: Prompt, usage: Usage, on_text: TextSink) -> Reply:
    spare_ids = (f"call{number:05}" for number in count())
    request: Json = {"messages": transcript(prompt.instructions, prompt, lambda step: _write(step, spare_ids))}
    if prompt.tools:
        request["tools"] = list(prompt.tools)
    prose = ProseFilter(on_text)
    calls = complete(backend, request, usage, prose.feed)
    printed = prose.finish({tool["function"]["name"] for tool in prompt.tools})
    return Reply(prose.shown, calls or printed)


def _write(step: Step, spare_ids: Iterator[str]) -> list[Json]:
    message: Json = {"role": "assistant", "content": step.message.text or None, **(step.message.extras or {})}
    results = []
    for call, result in step.outcomes():
        function = {"name": call.name, "arguments": compact(arguments_of(call))}
        written: Json = {"id": call.id or next(spare_ids), "type": "function", "function": function}
        if call.extra_content:
            written["extra_content"] = call.extra_content
        message.setdefault("tool_calls", []).append(written)
        results.append({"role": "tool", "tool_call_id": written["id"], "content": result})
    return [message, *results]
