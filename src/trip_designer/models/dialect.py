"""How one endpoint wants its requests. It is learnt from refusals, so that no list of models needs keeping up."""

from dataclasses import dataclass, replace

from trip_designer.models.complaints import Complaint
from trip_designer.models.completion import Json

# Some servers and models refuse these, and every request can do without them.
_OPTIONAL_PARAMETERS = ("stream_options", "temperature", "max_tokens", "response_format")
_REASONING_FIELDS = ("reasoning_content", "reasoning_details")


@dataclass(frozen=True)
class Dialect:
    uses_responses: bool = False
    """The model is served by the Responses API, not by Chat Completions."""
    tools_need_no_reasoning: bool = False
    needs_reasoning_content: bool = False
    """On every assistant message, even one that the model never wrote."""
    refused: frozenset[str] = frozenset()

    def phrase(self, request: Json) -> Json:
        body = {**request, "stream_options": {"include_usage": True}}
        if self.tools_need_no_reasoning and "tools" in body:
            body["reasoning_effort"] = "none"
        unwanted = self.refused if self.uses_responses else self.refused | {"reasoning_items"}
        messages = request["messages"]
        if self.needs_reasoning_content or any("reasoning_content" in message for message in messages):
            messages = [
                {"reasoning_content": " ", **each} if each["role"] == "assistant" else each for each in messages
            ]
        return _without(unwanted, body) | {"messages": [_without(unwanted, message) for message in messages]}

    def after(self, complaint: Complaint) -> "Dialect":
        """The dialect that avoids this complaint; the same one if none does."""
        if complaint.status not in (400, 404, 422) or complaint.is_too_long:  # That one may name max_tokens.
            return self
        if complaint.says(r"reasoning_effort.{0,10}\bnone") and not self.tools_need_no_reasoning:
            return replace(self, tools_need_no_reasoning=True)
        if complaint.says("v1/responses|responses api|not a chat model|reasoning_effort") and not self.uses_responses:
            return replace(self, uses_responses=True)
        if complaint.says("reasoning_content.{0,60}(?:passed back|missing)|missing.{0,10}reasoning_content"):
            return replace(self, needs_reasoning_content=True)
        blamed = {name for name in _OPTIONAL_PARAMETERS if complaint.says(name)}
        if complaint.says("encrypted content is not supported"):  # The model does not reason.
            blamed.add("include")
        if complaint.says("unsupported|not (?:permitted|allowed|supported)|unknown|unrecognized"):
            blamed |= {name for name in _REASONING_FIELDS if complaint.says(name)}
        return replace(self, refused=self.refused | blamed)


def _without(names: frozenset[str], fields: Json) -> Json:
    return fields if names.isdisjoint(fields) else {name: value for name, value in fields.items() if name not in names}
