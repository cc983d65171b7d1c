"""What a language model adds to a discovery: apter questions and its own ideas. Nothing it says is taken on trust."""

import logging
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from pydantic import BaseModel

from trip_designer.discovery.questions import BANK, open_topics
from trip_designer.discovery.state import KINDS, ClarifyingQuestion, Topic, Wishes
from trip_designer.geo import distance_km
from trip_designer.models.base import LanguageModel, ModelUnavailableError, Shape, Usage
from trip_designer.places.destinations import Destination, destinations
from trip_designer.places.gazetteer import Gazetteer
from trip_designer.places.location import Location
from trip_designer.places.price_levels import PriceLevels
from trip_designer.resources import prompt

logger = logging.getLogger(__name__)

# About the median, over our table, of a mid-range day's cost to the gatekeeper's floor.
_MID_RANGE_OVER_FLOOR = Decimal("2.6")
_MOST_IDEAS = 6
_PLAIN_SENTENCE = re.compile(r"[^\n\d<>\[\]*#`|/$€£₹]{10,200}")


class AskedQuestion(BaseModel):
    topic: Topic
    text: str
    options: list[str] = []


class Questions(BaseModel):
    questions: list[AskedQuestion]


class Idea(BaseModel):
    name: str
    country: str
    reason: str = ""
    kinds: list[str] = []
    best_months: list[int] = []


class Ideas(BaseModel):
    destinations: list[Idea]


class ModelHelp:
    def __init__(self, model: LanguageModel, gazetteer: Gazetteer, levels: PriceLevels) -> None:
        self._model = model
        self._gazetteer = gazetteer
        self._levels = levels

    @property
    def can_plan(self) -> bool:
        """Whether the model is trusted to plan a place that no guide covers."""
        return not self._model.in_json_mode

    def questions(
        self, wish: str, wishes: Wishes, is_understood: Callable[[str, Topic], bool], usage: Usage
    ) -> list[ClarifyingQuestion]:
        """Only options that our reader understands are kept, since no model reads the answers as they come."""
        topics = "\n".join(f"- {topic}: {BANK[topic].text}" for topic in open_topics(wishes))
        answer = self._fill("discovery_questions", f"Wish: {wish}\n\nOpen topics:\n{topics}", Questions, usage)
        questions = []
        for asked in answer.questions if answer else ():
            if "?" in asked.text and _PLAIN_SENTENCE.fullmatch(asked.text):
                options = [option for option in asked.options[:5] if len(option) < 50]
                usable = tuple(option for option in options if is_understood(option, asked.topic))
                usable = usable if len(usable) > 1 else BANK[asked.topic].options
                questions.append(ClarifyingQuestion(topic=asked.topic, text=asked.text, options=usable))
        return questions

    def ideas(self, said: Sequence[str], wanted: str, shortlist: Iterable[str], usage: Usage) -> list[Destination]:
        """The model's ideas that are real places."""
        heard = "\n".join(f"- {line}" for line in said)
        request = (
            f"The traveller said:\n{heard}\nUnderstood so far: {wanted}\n"
            f"Our shortlist: {'; '.join(shortlist)}\nKinds: {', '.join(KINDS)}"
        )
        answer = self._fill("discovery_destinations", request, Ideas, usage)
        return list(filter(None, map(self._real, answer.destinations[:_MOST_IDEAS]))) if answer else []

    def _fill(self, name: str, request: str, shape: type[Shape], usage: Usage) -> Shape | None:
        try:
            return self._model.fill(prompt(name), request, shape, usage)
        except ModelUnavailableError as failure:
            logger.warning("Discovery goes on without the model: %s", failure.message)
            return None

    def _real(self, idea: Idea) -> Destination | None:
        place = self._place(idea)
        if place is None:
            return None
        pitch = idea.reason.strip().rstrip(".") if _PLAIN_SENTENCE.fullmatch(idea.reason.strip()) else None
        closest = min(
            destinations(), key=lambda ours: (ours.location != place, distance_km(ours.location.point, place.point))
        )
        months = tuple(dict.fromkeys(month for month in idea.best_months if 1 <= month <= 12))
        if closest.location == place:
            months = tuple(sorted({*closest.months, *months})) if self.can_plan else closest.months
            return replace(closest, pitch=pitch or closest.pitch, months=months)
        kinds = tuple(kind for kind in idea.kinds if kind in KINDS)
        daily = self._levels.floor(place.country_code, "USD") * _MID_RANGE_OVER_FLOOR
        return Destination(place, closest.area, kinds, months, daily, pitch) if pitch and months and kinds else None

    def _place(self, idea: Idea) -> Location | None:
        """A real name in the wrong country, or in a made-up one, is no real place."""
        codes = {country.country_code for country in self._gazetteer.destinations(idea.country)}
        places = self._gazetteer.destinations(f"{idea.name}, {idea.country}")
        return next((place for place in places if place.country_code in codes and place.kind != "airport"), None)
