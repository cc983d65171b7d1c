"""Replies as HTML that a page can show as it is: no raw HTML, no images, and links only to the web."""

from typing import Any

import nh3
from markdown_it import MarkdownIt
from pydantic import computed_field

from trip_designer.agent.records import ConversationView, StoredTurn, TurnResult
from trip_designer.agent.reply import Emit
from trip_designer.whole_trip import PlannedTrip

# An image would be fetched without a click, and its address could carry the trip away.
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"]).disable("image")
)
_CLEANER = nh3.Cleaner(
    url_schemes={"http", "https"}, url_relative="deny", set_tag_attribute_values={"a": {"target": "_blank"}}
)
_GROWTH = 1.1
"""A streamed text is rendered again when it has grown by this much, so that the work stays in step with its length."""


def html_of(markdown: str) -> str:
    return _CLEANER.clean(_MARKDOWN.render(markdown)) if markdown else ""


class RenderedTurn(TurnResult):
    @computed_field(description="`reply` as safe HTML.")  # type: ignore[prop-decorator]
    @property
    def reply_html(self) -> str:
        return html_of(self.reply)

    @computed_field(description="`commentary` as safe HTML.")  # type: ignore[prop-decorator]
    @property
    def commentary_html(self) -> str:
        return html_of(self.commentary)


class RenderedStoredTurn(StoredTurn, RenderedTurn):
    pass


class RenderedConversation(ConversationView):
    turns: list[RenderedStoredTurn]  # type: ignore[assignment]


class RenderedPlan(PlannedTrip):
    @computed_field(description="`narrative` as safe HTML.")  # type: ignore[prop-decorator]
    @property
    def narrative_html(self) -> str:
        return html_of(self.narrative)


def with_html(emit: Emit) -> Emit:
    """Adds `html` to `token` events: the commentary, or a plan's narrative, up to and including that token."""
    text, rendered = "", 0

    def emit_with_html(name: str, data: dict[str, Any]) -> None:
        nonlocal text, rendered
        if name == "token" and data.get("part", "prose") in ("prose", "remark"):
            text += data["text"]
            if len(text) >= rendered * _GROWTH:
                data, rendered = data | {"html": html_of(text)}, len(text)
        emit(name, data)

    return emit_with_html
