"""The reader as a brain."""

from collections.abc import Sequence

from trip_designer.agent.brain import Scene
from trip_designer.models.base import Message, Reply, TextSink, Usage
from trip_designer.places.gazetteer import Gazetteer


class Reader:
    name = "builtin"
    is_language_model = False

    def __init__(self, gazetteer: Gazetteer) -> None:
        self._gazetteer = gazetteer

    def respond(self, scene: Scene, so_far: Sequence[Message], usage: Usage, on_text: TextSink) -> Reply:
        raise NotImplementedError
