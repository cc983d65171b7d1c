"""The reader as a brain."""

import re
from collections.abc import Sequence

from trip_designer.agent.brain import Scene
from trip_designer.models.base import Message, Reply, TextSink, ToolCall, Usage
from trip_designer.places.gazetteer import Gazetteer

_DAY = r"(?: (?:for|on|to))? (?P<day>day \d+|[a-z]+ \d+|\d+ [a-z]+)(?: at (?P<time>.+))?"
_REQUESTS = {
    "create_trip": r"plan a trip to (?P<destination>.+?)(?:(?:,| from| on) (?P<start_date>.*\d.*))?",
    "update_segment": rf"move (?P<segment>.+?){_DAY}",
    "remove_segment": r"remove (?P<segment>.+)",
    "add_activity": rf"add (?P<name>.+?){_DAY}",
    "get_itinerary": r"show .*",
    "undo": "undo",
    "redo": "redo",
}


class Reader:
    name = "builtin"
    is_language_model = False

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer

    def respond(self, scene: Scene, so_far: Sequence[Message], usage: Usage, on_text: TextSink) -> Reply:
        text = scene.message[:300].rstrip(".")
        clauses = text.replace(", ", ", add ").split(", ") if text.lower().startswith("add ") else [text]
        calls = [
            ToolCall(name, {key: value for key, value in match.groupdict().items() if value})
            for clause in clauses
            for name, pattern in _REQUESTS.items()
            if (match := re.fullmatch(pattern, clause, re.IGNORECASE))
        ]
        return Reply("" if calls else "I didn't understand that, so nothing was changed.", tuple(calls), complete=True)
