"""Reads a bare value in the light of the question before it."""

from trip_designer.agent.memory import Question
from trip_designer.agent.reading import Scene
from trip_designer.reader.decoding import ASIDES
from trip_designer.reader.frames import own_name
from trip_designer.reader.references import is_pronoun
from trip_designer.reader.request import Request, Slot
from trip_designer.reader.tagging import Tagging
from trip_designer.text import fold

_MOST_WORDS_IN_A_NAME = 6


def in_context(requests: list[Request], scene: Scene, tagging: Tagging) -> list[Request]:
    """A reply that only gives a value completes the open request, or asks the last question anew."""
    question, topic = scene.memory.question, scene.memory.topic
    for request in requests:
        if (
            [slot.name for slot in request.slots] == ["person"]
            and request.act == "update_segment"
            and own_name(request)
        ):
            request.act = "update_brief"  # "I'm Dev" corrects nothing.
    asked = [request for request in requests if request.act not in ASIDES]
    if question and question.missing and len(asked) <= 1:
        return _as_an_answer(asked[0] if asked else None, question, scene.message) or requests
    if len(asked) == 1 and asked[0].act == "update_segment" and topic and topic.kind in ("question", "places"):
        return _asked_again(asked[0], scene, tagging) or requests
    return requests


def _asked_again(follow_up: Request, scene: Scene, tagging: Tagging) -> list[Request] | None:
    """ "What's on Tuesday?" and then "sorry, Thursday"."""
    names = {slot.name.replace("segday", "day") for slot in follow_up.slots}
    if not names or any(slot.name == "seg" and is_pronoun(slot.text) for slot in follow_up.slots) or len(names) > 1:
        return None
    for turn in reversed(scene.history[-3:]):
        tagged = None if turn.changes else tagging.tag(turn.message, scene.trip, "shown")
        earlier = [request for request in tagged.requests if request.act not in ASIDES] if tagged else []
        if len(earlier) != 1:
            return None
        [question], [name] = earlier, names
        if question.act != "update_segment":
            if not (question.has(name) or (question.act in ("get_weather", "recommend_places") and name != "seg")):
                return None
            question.give(name, *(slot.text for slot in follow_up.slots))
            return [question]
    return None


def _as_an_answer(request: Request | None, question: Question, message: str) -> list[Request] | None:
    """Whatever act a bare value was taken for, it is what was asked for. A request with more in it is a new one."""
    wanted = {"name": "name", "destination": "dest", "currency": "currency", "mode": "mode"}.get(question.missing or "")
    bare = message.strip(' .!"“”')
    is_bare = request is None or [fold(bare)] == [fold(slot.text) for slot in request.slots]
    if is_bare and wanted and len(bare.split()) <= _MOST_WORDS_IN_A_NAME and "?" not in bare:
        return [Request("complete" if request else "perhaps_complete", [Slot(wanted, bare)], bare)]
    if request is None:
        return None
    calls = question.calls or question.options[0].calls
    same_act = request.act == calls[-1].name and len({slot.name for slot in request.slots}) == 1
    names = [slot.text for slot in request.slots if slot.name == "seg" and not is_pronoun(slot.text)]
    offered = set(fold(" ".join(question.labels)).split())
    names_another = any(
        question.missing != "segment" or (offered and not offered & set(fold(name).split())) for name in names
    )
    is_answer = (request.act in ("update_segment", "pick") and not names_another) or same_act
    if request.slots and (is_answer or request.act == calls[0].name == "create_trip"):
        return [Request("complete", request.slots, request.text)]
    return None
