"""Which clarifying questions to ask."""

from collections.abc import Mapping, Sequence

from trip_designer.discovery.state import MOODS, ClarifyingQuestion, Topic, Wishes
from trip_designer.resources import document

FEWEST, MOST = 3, 6

BANK: Mapping[Topic, ClarifyingQuestion] = {
    topic: ClarifyingQuestion(topic=topic, **wording) for topic, wording in document("discovery_questions.yaml").items()
}
FIELDS: Mapping[Topic, tuple[str, ...]] = {
    "kind": ("kinds",),
    "when": ("months", "start_date"),
    "length": ("days",),
    "party": ("travelers", "child_ages"),
    "budget": ("budget", "style"),
    "origin": ("origin",),
    "area": ("areas", "border", "within_km"),
    "avoid": ("excluded", "disliked_kinds"),
    "extras": (),
    "climate": ("climate",),
}
"""The fields of `Wishes` that answer each topic."""


def open_topics(wishes: Wishes) -> list[Topic]:
    answered = {topic for topic, fields in FIELDS.items() if any(getattr(wishes, field) for field in fields)}
    if {"beach", "ski", "aurora", "diving"} & set(wishes.kinds):
        answered.add("climate")
    if len(set(wishes.kinds) - MOODS) > 2:
        answered.add("extras")
    return [topic for topic in BANK if topic not in answered]


def bank_questions(wishes: Wishes) -> list[ClarifyingQuestion]:
    essential = list(BANK)[:MOST]
    return [BANK[topic] for topic in open_topics(wishes) if topic in essential]


def still_to_ask(
    asked: Sequence[ClarifyingQuestion], planned: Sequence[ClarifyingQuestion], wishes: Wishes
) -> tuple[ClarifyingQuestion, ...]:
    """The planned questions that are not answered by now, topped up from the bank to the fewest that we ask."""
    topics = [topic for topic in open_topics(wishes) if all(question.topic != topic for question in asked)]
    kept = {question.topic: question for question in planned if question.topic in topics}
    spare = [BANK[topic] for topic in topics if topic not in kept]
    return (*kept.values(), *spare)[: min(max(len(kept), FEWEST - len(asked)), MOST - len(asked))]
