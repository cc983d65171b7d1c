"""A small prompt, and one way to put it to a model."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from tests.support.endpoint import scripted
from trip_designer.models.base import AssistantMessage, Prompt, Usage, UserMessage
from trip_designer.models.load import load_model
from trip_designer.settings import Settings


class AddActivity(BaseModel):
    cost: str | float | None = None
    status: Literal["planned", "booked"] | None = None
    name: str = Field(max_length=5000, pattern=r"\S")
    time: str | None = None
    day: str | int | None = None
    tags: list[str] = []


class Wish(BaseModel):
    climate: Literal["warm", "cold"]


def tool(name, description, parameters):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


TOOLS = (
    tool("add_activity", "Add an activity. Meals count too.", AddActivity.model_json_schema()),
    tool("undo", "Take back the last change.", {"type": "object", "properties": {}}),
)


def prompt(*messages, tools=TOOLS):
    return Prompt("You plan trips.", "Today is 1 Dec.", messages or [UserMessage("Add dinner on day 3")], tools)


@dataclass
class Outcome:
    reply: AssistantMessage
    streamed: list[str]
    usage: Usage
    requests: list[dict]

    @property
    def calls(self):
        return [(call.name, call.arguments) for call in self.reply.calls]


def ask(*steps, asked=None, **settings):
    streamed, usage = [], Usage("scripted")
    with scripted(*steps) as endpoint:
        model = load_model(Settings(**endpoint.settings | settings))
        reply = model.respond(asked or prompt(), usage, streamed.append)
    assert "".join(streamed) == reply.text
    return Outcome(reply, streamed, usage, endpoint.requests)
