"""A step of a conversation as one schema-constrained answer, for models without tool calling."""

from collections.abc import Sequence
from contextlib import suppress
from string import Template

from pydantic_core import from_json

from trip_designer.models.base import AssistantMessage, Prompt, Step, TextSink, Usage
from trip_designer.models.completion import Backend, Json, complete
from trip_designer.models.prose import ProseFilter, calls_in, without_thoughts
from trip_designer.models.schemas import answer_schema, in_order, signature
from trip_designer.models.structured import constrained, first_object
from trip_designer.models.transcript import arguments_of, compact, outcomes, transcript, user

MAX_ANSWER_TOKENS = 600
MAX_PROSE_TOKENS = 1200
LOST_TRACK = "I lost track of that request. Could you ask for one or two changes at a time?"
_LONG_RUN = 80


def respond(backend: Backend, prompt: Prompt, usage: Usage, on_text: TextSink) -> AssistantMessage:
    prose = ProseFilter(on_text)
    if not prompt.tools:
        messages = transcript(prompt.instructions, prompt, _write_prose)
        complete(backend, {"messages": messages, "max_tokens": MAX_PROSE_TOKENS}, usage, prose.feed)
        prose.finish(())
        return AssistantMessage(prose.shown)
    system = Template(prompt.instructions).safe_substitute(tools="\n".join(map(signature, prompt.tools)))
    schema = answer_schema(prompt.admitted or prompt.tools, prompt.call_count)
    request = constrained(transcript(system, prompt, _write_json), schema, MAX_ANSWER_TOKENS)
    answer = _ReplyInJson(prose, prompt.lookups)
    calls = complete(backend, request, usage, answer.feed, until=answer.is_worth_no_more).calls
    written = tuple(calls_in(answer.finish()))
    printed = prose.finish({tool["function"]["name"] for tool in prompt.tools})
    return AssistantMessage(prose.shown, written or calls or printed)


def _write_json(step: Step) -> list[Json]:
    called = list(outcomes(step))
    answer: Json = {"calls": [{"name": call.name, "arguments": in_order(arguments_of(call))} for call, _ in called]}
    if step.message.text:
        answer["reply"] = step.message.text
    results = [user(f"Result of {call.name}: {result}") for call, result in called]
    return [{"role": "assistant", "content": compact(answer)}, *results]


def _write_prose(step: Step) -> list[Json]:
    said, *results = _write_json(step)
    return [{**said, "content": step.message.text}, *results] if step.message.text else results


class _ReplyInJson:
    """Passes the answer's `reply` on while the JSON around it is still arriving."""

    def __init__(self, prose: ProseFilter, lookups: Sequence[str]) -> None:
        self._prose, self._lookups = prose, lookups
        self._raw = ""
        self._passed_on = 0

    def feed(self, text: str) -> None:
        self._raw += text
        if '"reply"' in self._raw:
            self._pass_on(self._so_far())

    def is_worth_no_more(self) -> bool:
        return self._goes_in_circles() or ('"reply"' in self._raw and self._guesses(self._so_far()))

    def _guesses(self, answer: Json) -> bool:
        """Whether prose has begun after a lookup, whose result the model has yet to see."""
        return list(answer) == ["calls", "reply"] and any(call.name in self._lookups for call in calls_in(answer))

    def _goes_in_circles(self) -> bool:
        """Whether a call or a long run of words has just been written again, which a small model never gets out of."""
        if self._raw.rstrip(", ").endswith("}}"):
            calls = self._so_far().get("calls")
            return isinstance(calls, list) and len(calls) > 1 and calls[-1] in calls[:-1]
        shown = self._prose.shown
        return shown[-_LONG_RUN:] in shown[:-_LONG_RUN] and bool(shown)

    def finish(self) -> Json:
        """The answer, with no calls if their list was cut off: half a swap is worse than none."""
        text = without_thoughts(self._raw)
        whole, partial = first_object(text), self._so_far()
        if whole and whole.keys() & {"calls", "reply"}:
            self._pass_on(whole)
            return dict(whole)
        if self._goes_in_circles():
            return partial
        if not whole and "reply" in partial:
            return partial if list(partial)[-1] == "reply" else {}
        # Either cut off, or from a server that ignores the schema: prose, perhaps with a call printed in it.
        self._prose.feed(LOST_TRACK if "calls" in partial else text)
        return {}

    def _so_far(self) -> Json:
        text = without_thoughts(self._raw)
        with suppress(ValueError):
            return dict(from_json(text[text.index("{") :], allow_partial="trailing-strings"))
        return {}

    def _pass_on(self, answer: Json) -> None:
        reply = answer.get("reply")
        if isinstance(reply, str) and len(reply) > self._passed_on and not self._guesses(answer):
            self._prose.feed(reply[self._passed_on :])
            self._passed_on = len(reply)
