"""A step of a conversation through the endpoint's own tool calling."""

from collections.abc import Iterator
from itertools import count

from trip_designer.models.base import (
    AssistantMessage,
    ModelUnavailableError,
    NoToolCallingError,
    Prompt,
    Step,
    TextSink,
    Usage,
)
from trip_designer.models.completion import Backend, Json, complete
from trip_designer.models.prose import CALL_MARKUP, ProseFilter
from trip_designer.models.transcript import arguments_of, compact, outcomes, transcript

_CUT_OFF = {
    "length": "The model's answer was cut off at its length limit. Ask for less at a time.",
    "content_filter": "The model's answer was cut off by the provider's content filter. Try other words.",
}


class NativeCalling:
    """Also notices when the server or the model cannot do it."""

    def __init__(self) -> None:
        self.has_failed = False
        self._has_worked = False

    def respond(self, backend: Backend, prompt: Prompt, usage: Usage, on_text: TextSink) -> AssistantMessage:
        prose = ProseFilter(on_text)
        try:
            answer = complete(backend, _request(prompt), usage, prose.feed)
        except NoToolCallingError:
            self.has_failed = not self._has_worked
            raise
        printed = prose.finish({tool["function"]["name"] for tool in prompt.tools})
        if why := _CUT_OFF.get(answer.finish_reason):
            if answer.calls or printed or not (prose.shown and prompt.tools):  # Half a swap is worse than none.
                raise ModelUnavailableError(why)
            on_text(notice := f"\n\n{why}")
            return AssistantMessage(prose.shown + notice, extras=answer.extras)

        self._has_worked = self._has_worked or bool(answer.calls)
        if not self._has_worked and prose.hid_markup and _is_own_markup(prompt):
            self.has_failed = True
            if not printed:
                raise NoToolCallingError("The model wrote a tool call as text that cannot be read.")
        return AssistantMessage(prose.shown, answer.calls or printed, answer.extras)


def _is_own_markup(prompt: Prompt) -> bool:
    """A model that only repeats someone's text must not change the mode for every traveller."""
    texts = (prompt.situation, *(message.text for message in prompt.messages))
    return bool(prompt.tools) and not any(map(CALL_MARKUP.search, texts))


def _request(prompt: Prompt) -> Json:
    spare_ids = (f"call{number:05}" for number in count())
    messages = transcript(prompt.instructions, prompt, lambda step: _write(step, spare_ids))
    return {"messages": messages, "tools": list(prompt.tools)} if prompt.tools else {"messages": messages}


def _write(step: Step, spare_ids: Iterator[str]) -> list[Json]:
    message: Json = {"role": "assistant", "content": step.message.text or None, **(step.message.extras or {})}
    results = []
    for call, result in outcomes(step):
        function = {"name": call.name, "arguments": compact(arguments_of(call))}
        written: Json = {"id": call.id or next(spare_ids), "type": "function", "function": function}
        if call.extra_content:
            written["extra_content"] = call.extra_content
        message.setdefault("tool_calls", []).append(written)
        results.append({"role": "tool", "tool_call_id": written["id"], "content": result})
    return [message, *results]
