"""The reader: a message is tagged, each request goes to the handler of its act, and the result is weighed."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from trip_designer.agent.memory import ANSWER
from trip_designer.agent.reading import Reading, Said, Scene
from trip_designer.embeddings import Encoder
from trip_designer.errors import UserError
from trip_designer.phrases.errors import PhraseError
from trip_designer.reader import follow_ups
from trip_designer.reader.acts import new_trips, routes
from trip_designer.reader.context import in_context
from trip_designer.reader.frames import own_name
from trip_designer.reader.interpreter import HANDLERS, NO_TRIP, Interpreter
from trip_designer.reader.joining import joined
from trip_designer.reader.leftovers import KIND_OF_SLOT, has_leftovers
from trip_designer.reader.options import option_echoed
from trip_designer.reader.request import UnclearError
from trip_designer.reader.tagging import MOST_WORDS, Tagged, Tagging
from trip_designer.text import listed
from trip_designer.tools.call import Call, Option
from trip_designer.tools.registry import TOOLS
from trip_designer.tools.toolkit import Toolkit
from trip_designer.trip.trip import Trip

SURE = 0.6
"""The confidence from which a reading is saved at once."""
SURE_WITHOUT_ENCODER = 0.75
LIKELY = 0.05
"""Below this, a reading is not even proposed."""
_BENEFIT_OF_THE_DOUBT = 0.1
"""Cutting a true sentence is worse than missing a claim, which the absent receipt gives away."""

_NOT_UNDERSTOOD = "I did not find a request in that, so nothing was changed. Say “help” to see what I can do."
_TOO_LONG = (
    f"That is more than I can read at once, so nothing was changed. Please send up to {MOST_WORDS} words at a time."
)
_NOTICE = (
    "I am running without my language encoder, so I will ask before saving more often. "
    "It is downloaded at the first start with a network, unless TRIP_DESIGNER_ENCODER is off."
)
_QUESTIONS = {
    "name": "What is it called?",
    "day": "On which day?",
    "mode": "How do you travel: by plane, train, bus, ferry, car or taxi?",
    "destination": "Where is the trip to?",
    "cost": "How much was it?",
}
_SITUATION_OF_MISSING = {
    "destination": "need_town",
    "cost": "need_amount",
    "currency": "need_amount",
    "day": "need_day",
    "time": "need_time",
    "minutes": "need_time",
    "segment": "need_segment",
}
"""The reply to a question for any other argument is read as a name."""
_SITUATION_OF_TOPIC = {"saved": "saved", "question": "shown", "places": "places", "refused": "offer"}
_NEED_NO_TRIP = ("create_trip", "recommend_places", "retrieve_safety", "discover_destinations", ANSWER)
_QUESTIONS_FOR_TOOLS = ("ask_about", "ask_packing")


class LearnedReader:
    def __init__(self, tagging: Tagging, kit: Toolkit, encoder: Encoder) -> None:
        self._tagging, self._kit, self._encoder = tagging, kit, encoder

    @property
    def notice(self) -> str | None:
        return _NOTICE if len(self._tagging.taggers) == 1 else None

    @property
    def _sure(self) -> float:
        return SURE_WITHOUT_ENCODER if self.notice else SURE

    def warm_up(self) -> None:
        self._tagging.tag("Hello")

    def claims_change(self, sentence: str) -> bool:
        return self._tagging.chance_of_claim(sentence) > self._sure + _BENEFIT_OF_THE_DOUBT

    def read(self, scene: Scene) -> Reading:
        question = scene.memory.question
        if question and (number := option_echoed(scene.message[:200], question)) is not None:
            return Reading([Call(name=ANSWER, arguments={"option": number})])
        tagged = self._tag(scene)
        if tagged is None:
            return Reading(sure=False, text=_TOO_LONG if scene.message.split() else _NOT_UNDERSTOOD)
        slots = [slot for request in tagged.requests for slot in request.slots if slot.name in KIND_OF_SLOT]
        values = [Said(cast(Any, KIND_OF_SLOT[slot.name]), slot.text) for slot in slots]
        return replace(self._reading(tagged, scene), values=values)

    def _reading(self, tagged: Tagged, scene: Scene) -> Reading:
        reader = Interpreter(scene, self._kit, self._encoder, in_context(joined(tagged.requests), scene, self._tagging))
        reader.sure = tagged.confidence >= self._sure
        reader.speaker = next(filter(None, map(own_name, reader.requests)), scene.memory.speaker)
        try:
            _interpret(reader)
        except (UnclearError, PhraseError, UserError) as error:
            is_likely = tagged.confidence >= LIKELY
            return Reading(sure=False, text=f"Nothing was changed. {error}" if is_likely else _NOT_UNDERSTOOD)
        except OverflowError:
            return Reading(sure=False, text="Nothing was changed. That is too far from the trip's dates.")
        if reader.candidates and not reader.missing:
            choices = [Option(label=label, calls=[*reader.calls, call]) for label, call in reader.candidates.items()]
            text = f"Which one do you mean: {listed(reader.candidates, 'or')}?"
            return Reading(options=choices, text=text if reader.sure else f"{_intention(choices[0].calls[-1])} {text}")
        if not (reader.calls or reader.answers) or (tagged.confidence < LIKELY and not (reader.missing or reader.sure)):
            return _nothing_asked(reader)
        text = " ".join(dict.fromkeys(reader.answers))
        return Reading(
            reader.calls,
            reader.sure,
            text,
            reader.missing,
            about=reader.about,
            suggestions=reader.options,
            opens=reader.opens,
            speaker=reader.speaker,
            afterwards=partial(_deferred_answers, reader) if reader.deferred else None,
        )

    def _tag(self, scene: Scene) -> Tagged | None:
        question, topic = scene.memory.question, scene.memory.topic
        if question and question.missing:
            situation = _SITUATION_OF_MISSING.get(question.missing, "need_name")
        else:
            situation = "offer" if question else _SITUATION_OF_TOPIC[topic.kind] if topic else ""
        return self._tagging.tag(scene.message, scene.trip, situation)


def _interpret(reader: Interpreter) -> None:
    new_trips.resume_proposed_trip(reader)
    for request in reader.requests:
        if reader.calls and request.act.startswith("ask_") and request.act not in _QUESTIONS_FOR_TOOLS:
            request.mark_all_used()
            reader.deferred.append(request)
        elif handler := HANDLERS.get(request.act):
            handler(request, reader)
        elif request.act in TOOLS:  # A tool whose slots are named after its arguments needs no handler.
            reader.call(request.act, **{slot.name: request.one(slot.name) for slot in request.slots})
    _without_changes_to_the_removed(reader)
    routes.balance(reader)
    new_trips.finish_new_trip(reader)
    if reader.calls and reader.calls[0].name not in _NEED_NO_TRIP and not (reader.scene.trip or reader.opens):
        raise UnclearError(NO_TRIP)
    for call in reader.calls:
        if argument := follow_ups.lacks(call):
            about = call.get("name") or call.name.removeprefix("add_").replace("transport", "journey")
            question = _QUESTIONS.get(argument, f"What is its {argument}?")
            reader.ask_for(argument, question.replace("it called", f"the {about} called"))
    if has_leftovers(reader.requests):
        reader.doubt()


def _intention(call: Call) -> str:
    """A click on a candidate saves at once, so an unsure change is spelled out first."""
    if call.name == "remove_segment":
        return "I take that as a removal."
    values = {name: listed(value) if isinstance(value, list) else value for name, value in call.given.items()}
    changes = (f"{name.replace('_', ' ')}: {value}" for name, value in values.items() if name != "segment")
    return f"I take that as this change ({'; '.join(changes)})."


def _without_changes_to_the_removed(reader: Interpreter) -> None:
    """Two clauses may have been taken for the same thing. It cannot be changed once it is gone."""
    removed = {call.get("segment") for call in reader.calls if call.name == "remove_segment"}
    kept = [call for call in reader.calls if call.name != "update_segment" or call.get("segment") not in removed]
    if kept != reader.calls:
        reader.doubt()
        reader.calls = kept


def _deferred_answers(earlier: Interpreter, trip: Trip) -> str:
    reader = Interpreter(replace(earlier.scene, trip=trip), earlier.kit, earlier.encoder, earlier.deferred)
    reader.about = list(earlier.about)
    for request in reader.requests:
        try:
            HANDLERS[request.act](request, reader)
        except (UnclearError, PhraseError, UserError) as error:
            reader.answer(str(error))
    return " ".join(dict.fromkeys(reader.answers))


def _nothing_asked(reader: Interpreter) -> Reading:
    """A remark is never sure: it may be a request in a language that the reader does not know."""
    is_small_talk = all(request.act in ("smalltalk", "yes") for request in reader.requests)
    if not is_small_talk:
        return Reading(sure=False, text=_NOT_UNDERSTOOD)
    more = (
        "Tell me whenever you want to add or change something." if reader.scene.trip else "Where would you like to go?"
    )
    return Reading(sure=False, text=f"Glad to help. {more}")
